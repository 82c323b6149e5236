/** What a board shows. Squares are "x,y". */

import type { Field, Figure, Move, Route } from "../shapes";
import type { Pixel, Point } from "./camera";

export interface Scene {
  size: string | null;
  walls: string[];
  figures: (Figure & { square: string })[];
  fences?: string[];
  targets: string[];
  /** Whether the targets are to be visited in their order, and not just the nearest. */
  isInOrder?: boolean;
  /** The arrangement to reach, shown small. */
  wanted?: (Figure & { square: string })[];
  /** A square's name, and the labels of its column and its row. */
  names?: (square: string) => string[];
  /** Where a piece may go, given the square that was picked up. */
  dots?: (held?: string) => string[];
  field?: Field;
  /** What the search from the target has visited. */
  otherField?: Field;
  showsNumbers?: boolean;
  route?: Route;
  /** The leaps of a route in a quadrant. Each lands, and is folded back if it has crossed an axis. */
  hops?: Hop[];
  arrows?: Move[];
  /** The other side's move, which is drawn in another colour. */
  reply?: Move | null;
  /** The last move, or the square that a search is visiting. */
  marked?: string[];
  /** What stands in the way of a move. */
  blamed?: string[];
  /** The squares that a search has yet to visit. */
  frontier?: string[];
  otherFrontier?: string[];
  /** Two corners of what must be in view, if that is more than the piece and its target. */
  frame?: string[];
  /** A small picture, whose dots must stand out. */
  isDiagram?: boolean;
}

/** What the user is doing on the board. */
export interface Hand {
  cursor?: Point;
  /** The square that was picked up, and where the pointer has carried its piece. */
  held?: string;
  carriedTo?: Pixel;
}

export interface Hop {
  from: string;
  landed: string;
  to: string;
}
