/** The methods that can be watched, and what there is to learn from each. */

import {
  type Search,
  type Side,
  aStar,
  breadthFirst,
  capture,
  depthFirst,
  fromBothEnds,
  inAQuadrant,
  pair,
} from "./methods";
import listings from "./methods.py";
import type { Question } from "./question";

export interface Lesson {
  title: string;
  /** Its name in `methods.py`. */
  listing: string;
  /** Why it is right, and why it visits what it does. */
  why: string;
  visits: string;
  search(question: Question): Search;
}

const ends = ({ squares, side }: Question): [string, string, Side] => [
  squares.from ?? "0,0",
  squares.to ?? "0,0",
  side,
];

/** Depth-first search needs a bound. No square is further than this. */
function mostMoves({ side, squares }: Question): number {
  return side === null ? Math.max(...pair(squares.to ?? "0,0").map(Math.abs)) + 3 : side * side;
}

const KNIGHT_LESSONS = {
  dfs: {
    title: "Depth-first",
    listing: "depth_first",
    why: "It follows one route as far as it can, and turns back where a square was already reached as quickly. Its first arrival is seldom the best, so it must visit squares again and again until no shorter route is left.",
    visits:
      "It has no sense of near and far. Each time it finds a shorter way to a square, all that lies beyond that square is walked again, so it makes many more visits than there are squares.",
    search: (question) => depthFirst(...ends(question), mostMoves(question)),
  },
  bfs: {
    title: "Breadth-first",
    listing: "breadth_first",
    why: "The queue gives out all squares that are one move away, then all that are two away, and so on. So the first arrival at a square is by a shortest route, and no square is visited twice.",
    visits:
      "It does not know where the target lies, so it spreads in every direction. It visits a whole disc around the start: all squares that are nearer than the target, and some that are as near.",
    search: (question) => breadthFirst(...ends(question)),
  },
  bidirectional: {
    title: "From both ends",
    listing: "from_both_ends",
    why: "A leap can be made backward, so two breadth-first searches take turns, a layer each. Each turn allows one more move in all, so their first meeting is on a shortest route.",
    visits:
      "Each search goes only half the way, so there are two discs of half the radius. Each has a quarter of the area of the whole disc, so together they take about half the visits. Edges cut the discs off, and the gain is then less.",
    search: (question) => fromBothEnds(...ends(question)),
  },
  astar: {
    title: "A*",
    listing: "a_star",
    why: "It visits the square whose moves so far, plus the fewest that could be left, are least. As a leap gains at most 2 along one axis and 3 along both, that guess is never too high, so no waiting route can beat the first arrival.",
    visits:
      "A leap away from the target raises the sum, so that square waits. The visits keep to a band between the two ends, which is the narrower the closer the guess is to the truth.",
    search: (question) => aStar(...ends(question)),
  },
} satisfies Record<string, Lesson>;

const QUADRANT: Lesson = {
  title: "In a quadrant",
  listing: "in_a_quadrant",
  why: "A square is as far from the start as its mirror images in the two axes. So a leap that crosses an axis is folded back, and a quarter of the squares stand for all.",
  visits:
    "It is breadth-first search on a quarter of the disc. The thin dashed lines are the mirrors. A purple dot shows where a leap has really landed, and purple dashes lead to its mirror image.",
  search: ({ squares }) => inAQuadrant(squares.to ?? "0,0"),
};

const LINES: Lesson = {
  title: "Lines",
  listing: "capture",
  why: "One move is enough if the queen is on a line of the rook or the bishop, with the other piece not in between. Otherwise two are: the blocking piece steps aside, or the rook goes to the queen's rank or file by whichever way is free.",
  visits:
    "It walks each of the eight lines only as far as the edge or the first piece, and never tries a second move.",
  search: ({ squares }) => capture(squares.rook ?? "", squares.bishop ?? "", squares.queen ?? ""),
};

export function lessonsOf({ problem }: Question): Record<string, Lesson> {
  if (problem === "capture-queen") return { lines: LINES };
  const { astar, ...blind } = KNIGHT_LESSONS;
  return problem === "knight-infinite" ? { ...blind, quadrant: QUADRANT, astar } : KNIGHT_LESSONS;
}

/** The constants and functions of `methods.py` by their names, without the types, which a beginner need not read. */
function definitions(side: Side): Map<string, string> {
  const plain = listings
    .replace(/^side: .*/m, `side = ${side ?? "None"}`)
    .replace(/: (list\[Square\]|Square|int)| -> [\w[\]]+/g, "");
  const parts = plain.matchAll(/^(?:def (\w+)\(.*(?:\n+ .*)*|(?!Square)(\w+) = .*)/gm);
  return new Map([...parts].map(([text, called, assigned]) => [called ?? assigned ?? "", text]));
}

/** The lesson's function, and all that it uses, in the order of the file. */
export function listingOf({ listing }: Lesson, side: Side): { main: string; helpers: string } {
  const all = definitions(side);
  const used = new Set([listing]);
  for (const name of used) {
    const code = all.get(name)?.replace(/""".*"""/g, "") ?? "";
    for (const word of code.match(/\w+/g) ?? []) if (all.has(word)) used.add(word);
  }
  const helpers = [...all].filter(([name]) => used.has(name) && name !== listing);
  const spaced = helpers.map(([, text]) => (text.startsWith("def") ? `\n${text}` : text));
  return { main: all.get(listing) ?? "", helpers: spaced.join("\n").trim() };
}
