/** The JSON that the engine writes. A square is "x,y", and a number that may be huge is text. */

export interface Fault {
  name: string;
  message: string;
}

export type Outcome<T> =
  { status: "solved"; answer: T } | { status: "unreachable" | "limit"; reason: string };

export interface Figure {
  /** As in a FEN, with "@" for a star. */
  letter: string;
  isDefined: boolean;
}

export interface RouteSetting {
  faults: Fault[];
  size: string | null;
  walls: string[];
  from: string;
  to: string;
  piece: string;
  figure: Figure;
  longestLeap: number;
  /** The nearby moves from the start: on an open plane, and on this board. */
  leaps: [number, number][];
  moves: [number, number][];
}

export interface Route {
  moves: string;
  start: string;
  legs: { steps: string[]; times: string }[];
}

export interface Field {
  origin: string;
  width: number;
  values: Int32Array;
  top: number;
}

export interface Effort {
  visited: number;
  isWhole: boolean;
}

export interface Position {
  size: string;
  walls: string[];
  figures: (Figure & { square: string })[];
}

export interface PuzzleSetting {
  faults: Fault[];
  position: Position;
  whiteMoves: boolean;
  targets: string[];
  wanted: Position | null;
  task: string | null;
  rules: string | null;
}

export interface Move {
  from: string;
  to: string;
  promotion: string | null;
}

export interface Line {
  san: string[];
  moves: Move[];
  /** The start, and the position after each move. */
  positions: Position[];
}

export interface Played {
  line: Line;
  onward: Move[];
}

export interface PuzzleSet {
  puzzles: { fen: string; title: string; svg: string }[];
  sheet: string;
}
