/** What is worked out for a route question: first the answer, and then what goes with it. */

import * as link from "../link";
import { type Search, type Work, useSearch } from "../search";
import { squaresOf } from "../board/route";
import type { Effort, Field, Outcome, Route } from "../shapes";
import { type RouteState, routeState } from "./state";

export const METHODS = {
  bfs: "Breadth-first",
  bidirectional: "From both ends",
  astar: "A*",
  dfs: "Depth-first",
};

/** Routes are fetched for stepping through in at least so many. */
const FIRST_ROUTES = 16;

export interface Found {
  /** It names the squares, also while the answer stays on beside another board. */
  state: RouteState;
  outcome: Outcome<Route>;
  /** The one to draw. A method that has given up has none. */
  route: Route | null;
  /** `of` says what the colours are of, apart from the ends and the walls. */
  colours: { of: string; field?: Field };
  /** `null` if that would take too long. */
  count: string | null;
  efforts: Record<string, Effort>;
}

/** The method whose visits are shown. The textbook's have nothing to spend. */
export function comparedMethod(): string | undefined {
  if (!link.has("compare") || routeState().setting.spends) return undefined;
  return link.get("compare").toLowerCase() || "bfs";
}

export function colouring({ setting }: RouteState): string {
  return JSON.stringify([setting.piece, setting.size, comparedMethod(), link.has("no-heat")]);
}

export function workFor(state: RouteState): Work<Found> {
  const [query, method, of] = [link.query(), comparedMethod(), colouring(state)];
  const hasHeat = !method && !link.has("no-heat");
  return async (ask, find) => {
    const outcome = await ask("path", query);
    const route = outcome.status === "solved" ? outcome.answer : null;
    find(method ? { state, outcome } : { state, outcome, route });
    if (hasHeat) {
      const field = await ask("heat", query, 2 * Number(route?.moves ?? 8) + 4);
      find({ colours: { of, field } });
    }
    // The methods run between the nearest pair.
    const pair: link.Changes = route
      ? { from: state.name(route.start), to: state.name(route.end) }
      : {};
    let efforts = {};
    if (method) {
      const { effort, field } = await ask("visits", link.query(pair), method);
      const own = effort.isWhole ? await ask("path", link.query({ ...pair, method })) : undefined;
      efforts = { [method]: effort };
      find({
        colours: { of, field },
        efforts,
        route: own?.status === "solved" ? own.answer : null,
      });
    }
    if (route) find({ count: (await ask("countRoutes", query)) ?? null });
    for (const other of method ? Object.keys(METHODS) : []) {
      if (other in efforts) continue;
      efforts = { ...efforts, [other]: (await ask("visits", link.query(pair), other)).effort };
      find({ efforts });
    }
  };
}

/** The routes to step through, as far as they have been listed. The straightest stays first. */
export function useRoutes({ found, shown, isRunning }: Search<Found>): Route[] {
  const query = link.query();
  const step = link.aside().step ?? 0;
  const wanted = Math.max(FIRST_ROUTES, 2 ** Math.ceil(Math.log2(step + 1)));
  const first = found.route;
  const question = first && step > 0 && !isRunning ? `${wanted} ${query}` : undefined;
  const listing = useSearch<{ query: string; others: Route[] }>(question, async (ask, find) => {
    const squares = (route: Route): string => [...squaresOf(route)].join(" ");
    const known = first && squares(first);
    const routes = await ask("paths", query, wanted);
    find({ query, others: routes.filter((route) => squares(route) !== known) });
  }).shown;
  const others = listing.query === query ? (listing.others ?? []) : [];
  return shown.route ? [shown.route, ...others] : [];
}
