/** A whole search, recorded so that it can be shown after any number of visits. */

import type { Hop, Scene } from "../board/scene";
import type { Field, Route } from "../shapes";
import { type Search, type Visit, fold, leaps, pair, routeTo } from "./methods";

export class Film {
  readonly visits: Visit[] = [];
  /** The squares of the route that it found. */
  readonly route?: string[];
  /** The corners of all that it touched. */
  readonly corners: [string, string];
  private readonly mostMoves: number = 0;

  /** `shown` are squares that must be in view too. */
  constructor(
    search: Search,
    shown: string[],
    private readonly isFolded: boolean,
  ) {
    const touched = new Set(shown);
    // A leap lands at most this far beyond the axes.
    if (isFolded) touched.add("-2,-2");
    let step = search.next();
    for (; !step.done; step = search.next()) {
      const { node, frontier, otherFrontier = [] } = step.value;
      this.visits.push(step.value);
      this.mostMoves = Math.max(this.mostMoves, node.moves);
      for (const square of [node.square, ...frontier, ...otherFrontier]) touched.add(square);
    }
    this.route = step.value;
    const along = (axis: 0 | 1): number[] => [...touched].map((square) => pair(square)[axis]);
    const corner = (pick: (...places: number[]) => number): string =>
      `${pick(...along(0))},${pick(...along(1))}`;
    this.corners = [corner(Math.min), corner(Math.max)];
  }

  /** How many different squares the first `count` visits were to. */
  squaresVisited(count: number): number {
    return new Set(this.visits.slice(0, count).map(({ node }) => node.square)).size;
  }

  /**
   * The picture after `count` visits. The line is the way to the last square, or at the end the
   * answer.
   */
  picture(count: number): Partial<Scene> {
    const made = this.visits.slice(0, count);
    const last = made.at(-1);
    const squares = count === this.visits.length ? this.route : last && routeTo(last.node);
    return {
      field: this.field(made.filter(({ node }) => !node.isBackward)),
      otherField: this.field(made.filter(({ node }) => node.isBackward)),
      frontier: last?.frontier,
      otherFrontier: last?.otherFrontier,
      marked: last && !last.isBlocked ? [last.node.square] : [],
      blamed: made.filter(({ isBlocked }) => isBlocked).map(({ node }) => node.square),
      ...(this.isFolded ? { hops: asHops(squares ?? []) } : { route: squares && asRoute(squares) }),
    };
  }

  /** Each visited square has the moves of its latest visit. */
  private field(made: Visit[]): Field {
    const [left, top] = pair(this.corners[0]);
    const [right, bottom] = pair(this.corners[1]);
    const width = right - left + 1;
    const values = new Int32Array(width * (bottom - top + 1)).fill(-1);
    for (const { node } of made) {
      const [x, y] = pair(node.square);
      values[(y - top) * width + x - left] = node.moves;
    }
    return { origin: this.corners[0], width, values, top: this.mostMoves };
  }
}

function asRoute(squares: string[]): Route {
  const places = squares.map(pair);
  const steps = places.slice(1).map(([x, y], index) => {
    const [lastX, lastY] = places[index] ?? [x, y];
    return `${x - lastX},${y - lastY}`;
  });
  const legs = steps.length > 0 ? [{ steps, times: "1" }] : [];
  const [start = "0,0", end = "0,0"] = [squares[0], squares.at(-1)];
  return { moves: String(steps.length), start, end, legs, expenses: [] };
}

/** Where each move of a folded route has really landed. */
function asHops(squares: string[]): Hop[] {
  return squares.slice(1).map((to, index) => {
    const from = squares[index] ?? to;
    const landings = leaps(from, null).filter((square) => fold(square) === to);
    return { from, to, landed: landings.includes(to) ? to : (landings[0] ?? to) };
  });
}
