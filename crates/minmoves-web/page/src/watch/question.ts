/** What a link asks to watch. Whatever cannot be watched is a fault, and nothing takes its place. */

import * as link from "../link";
import { RouteState } from "../routes/state";
import type { Fault } from "../shapes";
import { type Side, pair } from "./methods";

/** On the infinite board a target lies at most this far, so that the search fits the screen. */
export const FARTHEST = 12;
export const TOO_FAR = `to be watched, a target lies at most ${FARTHEST} squares away; Routes takes any`;
export const SIDES = { least: 3, usual: 8, most: 16 };

export const PROBLEMS = {
  "knight-steps": "Knight on an n × n board",
  "knight-infinite": "Knight on the infinite board",
  "capture-queen": "Capture the queen",
};
/** Their numbers at LeetCode. */
const OTHER_NAMES: Record<string, string> = {
  "": "knight-steps",
  1197: "knight-infinite",
  3001: "capture-queen",
};

/** Members of a route question that would make it another one than is shown. */
const UNWATCHED = ["piece", "steps", "walls", "maze", "fences", "lines", "breaks", "special"];

export interface Question {
  problem: string;
  side: Side;
  /** The square of each piece and of the target, by its member of the link. */
  squares: Record<string, string>;
  faults: Fault[];
}

export function readQuestion(): Question {
  const faults: Fault[] = [];
  const refuse = (name: string, message: string): void => {
    const label = name === "watch" ? "Problem" : name.replace(/^./, (first) => first.toUpperCase());
    faults.push({ name, label, message });
  };
  const typed = link.get("watch").trim().toLowerCase().replaceAll("_", "-");
  const problem = OTHER_NAMES[typed] ?? typed;
  if (!Object.hasOwn(PROBLEMS, problem)) {
    refuse("watch", `'${typed}' cannot be watched; choose one`);
  }
  for (const name of UNWATCHED.filter(link.get)) {
    const isUsual = name === "piece" && /^knight$/i.test(link.get(name));
    if (!isUsual) refuse(name, "only the three classic problems can be watched; Routes takes this");
  }

  const side = sideOf(problem, (message) => refuse("board", message));
  const squares = usualSquares(problem, side ?? 0);
  for (const name of Object.keys(squares).filter(link.get)) {
    const notation = ["row-col", "one-based"]
      .filter(link.has)
      .map((flag): [string, string] => [flag, ""]);
    const members = link.written([
      ["board", String(side ?? "inf")],
      ["to", link.get(name)],
      ...notation,
    ]);
    const { faults, to } = new RouteState(members).setting;
    const [square = ""] = to;
    if (faults[0]) refuse(name, faults[0].message);
    else if (to.length > 1) refuse(name, "give one square");
    else if (side === null && name === "from" && square !== "0,0") {
      refuse(name, "this problem starts at 0,0");
    } else if (side === null && isTooFar(square)) refuse(name, TOO_FAR);
    else squares[name] = square;
  }
  if (problem === "capture-queen" && new Set(Object.values(squares)).size < 3) {
    for (const name of Object.keys(squares).filter(link.get)) {
      refuse(name, "two pieces share a square");
    }
  }
  return { problem, side, squares, faults };
}

export const isTooFar = (square: string): boolean =>
  pair(square).some((place) => Math.abs(place) > FARTHEST);

function sideOf(problem: string, refuse: (message: string) => void): Side {
  const usual = problem === "knight-infinite" ? null : SIDES.usual;
  if (!link.get("board")) return usual;
  const { faults, size } = new RouteState(link.written([["board", link.get("board")]])).setting;
  const [width, height] = size === null ? [null, null] : pair(size);
  const isSquare = faults.length === 0 && width === height;
  if (isSquare && width === usual) return usual;
  if (problem !== "knight-steps") refuse("this problem has a board of its own");
  else if (isSquare && width !== null && width >= SIDES.least && width <= SIDES.most) return width;
  else {
    refuse(
      `to be watched, it is square and from ${SIDES.least} to ${SIDES.most} wide; Routes takes any`,
    );
  }
  return usual;
}

function usualSquares(problem: string, side: number): Record<string, string> {
  if (problem === "knight-infinite") return { from: "0,0", to: "6,3" };
  if (problem === "capture-queen") return { rook: "1,6", bishop: "4,6", queen: "6,6" };
  return { from: `0,${side - 1}`, to: `${side - 1},0` };
}
