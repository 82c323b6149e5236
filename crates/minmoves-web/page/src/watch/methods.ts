/**
 * The textbook methods, as generators that pause at each visit.
 *
 * Each follows its function in `methods.py` step for step. A square is "x,y".
 */

/** A square that has been reached, and how. */
export interface Node {
  square: string;
  moves: number;
  parent?: Node;
  /** Whether it was reached by the search from the target. */
  isBackward?: boolean;
}

export interface Visit {
  node: Node;
  /** The squares that wait for a visit, once this one is dealt with. */
  frontier: string[];
  /** Those that wait in the search from the target. */
  otherFrontier?: string[];
  /** Whether a piece stands here, and ends a line. */
  isBlocked?: boolean;
}

/** It returns the squares of a shortest route, if there is one. */
export type Search = Generator<Visit, string[] | undefined>;

/** The board's side, or `null` for the infinite board. */
export type Side = number | null;

type Pair = readonly [number, number];

// prettier-ignore
const LEAPS: Pair[] = [[1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2]];
// prettier-ignore
const STRAIGHT: Pair[] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
// prettier-ignore
const DIAGONAL: Pair[] = [[1, -1], [1, 1], [-1, 1], [-1, -1]];

export function pair(square: string): Pair {
  const [x = 0, y = 0] = square.split(",").map(Number);
  return [x, y];
}

/** Where each step leads, if that is on the board. */
function stepped(square: string, steps: Pair[], side: Side): string[] {
  const [x, y] = pair(square);
  const isOnBoard = (place: number): boolean => side === null || (place >= 0 && place < side);
  return steps
    .map(([dx, dy]) => [x + dx, y + dy])
    .filter((near) => near.every(isOnBoard))
    .map(String);
}

export const leaps = (square: string, side: Side): string[] => stepped(square, LEAPS, side);
const after = (parent: Node, square: string): Node => ({
  ...parent,
  square,
  moves: parent.moves + 1,
  parent,
});
const squaresOf = (nodes: Node[]): string[] => nodes.map(({ square }) => square);

export const fold = (square: string): string => String(pair(square).map(Math.abs));

export function routeTo(node: Node): string[] {
  return node.parent ? [...routeTo(node.parent), node.square] : [node.square];
}

function atLeast(square: string, target: string): number {
  const dx = Math.abs(pair(square)[0] - pair(target)[0]);
  const dy = Math.abs(pair(square)[1] - pair(target)[1]);
  return Math.ceil(Math.max(dx / 2, dy / 2, (dx + dy) / 3));
}

export function* depthFirst(start: string, target: string, side: Side, most: number): Search {
  const best = new Map<string, Node>();
  const bestMoves = (square: string): number => best.get(square)?.moves ?? most + 1;
  // They are listed first, as a pause deep in a recursion is slow.
  const visits: Visit[] = [];
  function walk(node: Node): void {
    if (node.moves >= Math.min(bestMoves(target), bestMoves(node.square))) return;
    visits.push({ node, frontier: [] });
    best.set(node.square, node);
    for (const near of leaps(node.square, side)) walk(after(node, near));
  }
  walk({ square: start, moves: 0 });
  yield* visits;
  const arrival = best.get(target);
  return arrival && routeTo(arrival);
}

function* inLayers(
  start: string,
  target: string,
  neighbours: (square: string) => string[],
): Search {
  const seen = new Set([start]);
  const queue: Node[] = [{ square: start, moves: 0 }];
  for (let node = queue.shift(); node; node = queue.shift()) {
    for (const near of node.square === target ? [] : neighbours(node.square)) {
      if (!seen.has(near)) queue.push(after(node, near));
      seen.add(near);
    }
    yield { node, frontier: squaresOf(queue) };
    if (node.square === target) return routeTo(node);
  }
  return undefined;
}

export function breadthFirst(start: string, target: string, side: Side): Search {
  return inLayers(start, target, (square) => leaps(square, side));
}

export function inAQuadrant(target: string): Search {
  return inLayers("0,0", fold(target), (square) => leaps(square, null).map(fold));
}

export function* fromBothEnds(start: string, target: string, side: Side): Search {
  const searchFrom = (
    square: string,
    isBackward: boolean,
  ): { seen: Map<string, Node>; layer: Node[] } => {
    const node = { square, moves: 0, isBackward };
    return { seen: new Map([[square, node]]), layer: [node] };
  };
  let ours = searchFrom(start, false);
  let theirs = searchFrom(target, true);
  while (ours.layer.length > 0) {
    const nextLayer: Node[] = [];
    for (let node = ours.layer.shift(); node; node = ours.layer.shift()) {
      const meeting = theirs.seen.get(node.square);
      for (const near of meeting ? [] : leaps(node.square, side)) {
        if (ours.seen.has(near)) continue;
        const reached = after(node, near);
        ours.seen.set(near, reached);
        nextLayer.push(reached);
      }
      const [own, other] = [squaresOf([...ours.layer, ...nextLayer]), squaresOf(theirs.layer)];
      yield node.isBackward
        ? { node, frontier: other, otherFrontier: own }
        : { node, frontier: own, otherFrontier: other };
      if (meeting) {
        const route = [...routeTo(node), ...routeTo(meeting).reverse().slice(1)];
        return route[0] === start ? route : route.reverse();
      }
    }
    ours.layer = nextLayer;
    [ours, theirs] = [theirs, ours];
  }
  return undefined;
}

export function* aStar(start: string, target: string, side: Side): Search {
  const done = new Set<string>();
  let waiting: Node[] = [{ square: start, moves: 0 }];
  // The order in which Python's heap gives its tuples.
  const rank = ({ square, moves }: Node): number[] => {
    const left = atLeast(square, target);
    return [moves + left, left, ...pair(square)];
  };
  const compare = (one: Node, other: Node): number =>
    rank(one)
      .map((value, index) => value - (rank(other)[index] ?? 0))
      .find(Boolean) ?? 0;
  for (let node = waiting.shift(); node; node = waiting.shift()) {
    done.add(node.square);
    for (const near of node.square === target ? [] : leaps(node.square, side)) {
      waiting.push(after(node, near));
    }
    waiting = waiting.filter(({ square }) => !done.has(square)).sort(compare);
    yield { node, frontier: squaresOf(waiting) };
    if (node.square === target) return routeTo(node);
  }
  return undefined;
}

/** It returns a route only for a capture in one move. */
export function* capture(rook: string, bishop: string, queen: string): Search {
  const lines = [
    [rook, STRAIGHT],
    [bishop, DIAGONAL],
  ] as const;
  for (const [piece, steps] of lines) {
    const parent = { square: piece, moves: 0 };
    for (const step of steps) {
      for (
        let [square] = stepped(piece, [step], 8);
        square;
        [square] = stepped(square, [step], 8)
      ) {
        const isBlocked = square === rook || square === bishop;
        yield { node: after(parent, square), frontier: [], isBlocked };
        if (square === queen) return [piece, queen];
        if (isBlocked) break;
      }
    }
  }
  return undefined;
}
