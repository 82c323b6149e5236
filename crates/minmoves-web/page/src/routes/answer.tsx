/** The card that tells of the route. */

import type { VNode } from "preact";

import { isFence } from "../board/fences";
import { squaresOf } from "../board/route";
import * as link from "../link";
import type { Search } from "../search";
import type { Fault, Route } from "../shapes";
import { Answer, NO_ANSWER, Stepper, type Told, told } from "../ui/answer";
import { Button, CopyButton } from "../ui/buttons";
import { counted, grouped, moves, sentence } from "../words";
import { type Found, comparedMethod } from "./search";
import { type RouteState, isAsked, routeState } from "./state";

const LISTED_SQUARES = 200;
/** A longer route is copied as its repeated steps. */
const COPIED_SQUARES = 100_000;
/** Routes are fetched for stepping through if they are no longer than this. */
const STEPPED_MOVES = 5000;
/** Of more ends, broken walls or special moves, only the number is given. */
const MOST_NAMED = 8;

/** The ways to move that a maze may mean, with the piece that the engine calls each. */
const WALKS = { "Four-way": "wazir", "Eight-way": "king", Knight: "knight" };

interface Props {
  search: Search<Found>;
  faults: Fault[];
  mistakes: Fault[];
  routes: Route[];
  index: number;
}

export function RouteAnswer({ search, faults, mistakes, routes, index }: Props): VNode {
  const state = routeState();
  const { outcome, count, state: named = state } = search.shown;
  const route = routes[index];
  const solved = (answer: Route): Told => ({
    headline: moves(answer.moves),
    detail: countInWords(count),
  });
  const trouble = faults.length > 0 ? NO_ANSWER : question();
  const canStep = route && count && count !== "1" && Number(route.moves) <= STEPPED_MOVES;
  const text = async (): Promise<string> =>
    routeText(
      state,
      index > 0 && route ? route : await search.until((found) => found.route ?? undefined),
    );
  return (
    <Answer
      {...(trouble ?? told(search, outcome, solved))}
      question={trouble ? "" : questionInWords(state)}
      search={search}
      faults={[...faults, ...mistakes]}
      notes={[...(link.aside().notes ?? []), ...notesOn(named, route, search.shown)]}
    >
      {link.has("ask") && <Walks />}
      {canStep && !comparedMethod() && (
        <Stepper
          name={`Route ${index + 1}`}
          step={index}
          last={count === "infinite" ? Infinity : Number(count) - 1}
        />
      )}
      <p id="squares">{route && squareNames(named, route, LISTED_SQUARES).join(" ")}</p>
      <div class="row" hidden={!route && !search.isRunning}>
        <CopyButton class="small" label="Copy the route" text={text} />
      </div>
    </Answer>
  );
}

function Walks(): VNode {
  const { piece } = routeState().setting;
  const named = (title: string): string => title.toLowerCase();
  return (
    <div class="row" role="group" aria-label="Ways to move">
      {Object.entries(WALKS).map(([title, known]) => (
        <Button
          isChosen={!isAsked("piece") && [known, named(title)].includes(piece)}
          onClick={() => link.change({ piece: named(title), steps: null })}
        >
          {title}
        </Button>
      ))}
    </div>
  );
}

/** What the page must be told before it can answer. */
function question(): Told | undefined {
  const marksNone = "The grid does not mark it. Click a square.";
  if (isAsked("piece")) {
    return { headline: "How does it move?", detail: "A knight jumps over walls." };
  }
  if (isAsked("from")) return { headline: "Where is the start?", detail: marksNone };
  if (isAsked("to")) return { headline: "Where is the target?", detail: marksNone };
  return undefined;
}

function questionInWords(state: RouteState): string {
  const end = (squares: string[], noun: string): string =>
    squares.length > 1
      ? `the nearest of ${counted(squares.length, noun)}`
      : `${state.listed(squares)}`;
  const { piece, from, to } = state.setting;
  const rule = /avoid/i.test(link.get("corners")) ? ", cutting no corners" : "";
  return `${piece} from ${end(from, "start")} to ${end(to, "target")}${rule}`;
}

function notesOn(
  state: RouteState,
  route: Route | undefined,
  { efforts }: Partial<Found>,
): string[] {
  const notes = [];
  const shelved = link.aside().shelved ?? [];
  if (shelved.length > 0) {
    const fences = shelved.filter(isFence).length;
    const kinds = [
      [shelved.length - fences, "wall"],
      [fences, "fence"],
    ] as const;
    const these = kinds.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
    notes.push(`${these.join(" and ")} did not fit, and will return on a board that has room`);
  }
  const some = (names: string[]): string =>
    names.length > MOST_NAMED ? grouped(names.length) : names.join(", ");
  const expenses = route?.expenses ?? [];
  const broken = expenses.filter(({ isBreak }) => isBreak).map(({ to }) => state.name(to));
  const special = expenses
    .filter(({ isSpecial }) => isSpecial)
    .map(({ from, to }) => `${state.name(from)} to ${state.name(to)}`);
  if (broken.length > 0) notes.push(`broken walls, in gold: ${some(broken)}`);
  if (special.length > 0) notes.push(`special moves, in purple: ${some(special)}`);

  const effort = efforts?.[comparedMethod() ?? ""];
  if (effort && !effort.isWhole) notes.push("this method gave up, so no route of its own is drawn");
  if (effort && effort.drawn < effort.squares) {
    notes.push(`the picture has room for ${grouped(effort.drawn)} of the squares that it visited`);
  }
  return notes;
}

function squareNames(state: RouteState, route: Route, most: number): string[] {
  const names = [];
  for (const square of squaresOf(route)) {
    if (names.length === most) return [...names, "…"];
    names.push(state.name(String(square)));
  }
  return names;
}

function routeText(state: RouteState, route: Route): string {
  if (Number(route.moves) < COPIED_SQUARES) {
    return squareNames(state, route, COPIED_SQUARES).join(" ");
  }
  const legs = route.legs.map(({ steps, times }) => `${times} times: ${steps.join(" ")}`);
  return [`From ${state.name(route.start)}, in steps right,down:`, ...legs].join("\n");
}

function countInWords(count: string | null | undefined): string {
  // The line keeps its room while they are counted.
  if (count === undefined) return "\u00a0";
  if (count === null) return "Counting the routes this short would take too long.";
  if (count === "infinite") return "Endlessly many routes are this short.";
  return count === "1"
    ? "No other route is this short."
    : sentence(`${grouped(count)} routes are this short`);
}
