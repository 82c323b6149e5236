/** The JSON that the engine writes. A square is "x,y", and a number that may be huge is text. */

export interface Fault {
  /** The member of the link, and what the page calls it. */
  name: string;
  label: string;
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
  /** Each wall as its square, and each fence as "x,y/x,y", with the left or upper square first. */
  obstacles: string[];
  /** Neither is empty. Of several, the nearest pair counts. */
  from: string[];
  to: string[];
  /** Whether there are walls to break, or special moves. */
  spends: boolean;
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
  end: string;
  legs: { steps: string[]; times: string }[];
  expenses: { from: string; to: string; isBreak: boolean; isSpecial: boolean }[];
}

export interface Field {
  origin: string;
  width: number;
  values: Int32Array;
  top: number;
}

export interface Effort {
  visited: number;
  /** Fewer than the visits, if a method comes back to a square. */
  squares: number;
  /** Fewer than the squares, if they do not fit in one picture. */
  drawn: number;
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
  warnings: string[];
  fen: string;
}

export interface Move {
  from: string;
  to: string;
  promotion: string | null;
}

export interface Line {
  san: string[];
  moves: Move[];
  /** The other side's last word, as in a helpmate. */
  reply: Move | null;
  replySan: string | null;
  /** The start, and the position after each move. */
  positions: Position[];
}

export interface Played {
  line: Line;
  /** What the pieces could do next, whether or not the rules allow it. */
  possible: Move[];
  isStuck: boolean;
}

export interface Refused {
  reason: string;
  squares: string[];
}

export interface PastedGrid {
  size: string;
  obstacles: string[];
  avoidsCorners: boolean;
  from: string[];
  to: string[];
  notes: string[];
}

/** A puzzle that was composed. */
export interface Card {
  fen: string;
  title: string;
  line: string;
  svg: string;
}

export type Language = "python" | "javascript";

export interface ProblemGroup {
  heading: string;
  /** The names of each, with the usual one first. */
  problems: [string, ...string[]][];
}

export type Problem = Record<Language, { empty: string; example: string | null }> & {
  task: string;
  limits: string;
  sample: Pictured & { input?: string; output?: string; call?: string; result?: string };
  /** The function's usual name, and a letter for the type of each parameter. */
  usual: string;
  kinds: string;
};

/** Why an answer is right. */
export interface Pictured {
  sentence?: string;
  svg?: string;
}

/** As in the command's JSON, with what the page draws. */
export interface Finding extends Pictured {
  reason: string;
  /** The reason with its details, and the special case that it is in. */
  fault: string;
  circumstance: string;
  /** Only a function has a call. */
  call?: string;
  input: string;
  expected: string;
  got: string;
  stdout: string;
  stderr: string;
  /** If the call is right by itself: the calls before it that make it fail. */
  after: string[];
}

export interface Report {
  summary: string;
  notes: string[];
  inputs: string | null;
  exhaustive?: boolean;
  /** The smallest of each kind, an ordinary one first. */
  findings: Finding[];
}
