/** What the board's tools and keys do to a puzzle. */

import type { Actions } from "../board/actions";
import * as link from "../link";
import type { Position } from "../shapes";
import { ARRANGE_HINT, currentGoal, isArrangement, markTarget, withGoalFollowing } from "./goal";
import { Placement } from "./placement";
import { PuzzleState, puzzleOf } from "./state";

const MAX_SQUARES = 1024;
const WALL = "*";

export class Editor implements Actions {
  readonly onlyDrags: boolean;

  constructor(
    /** "move", "target", "erase", or what it places, as in a FEN. */
    private readonly tool: string,
    /** The positions of the solution, if it is known. */
    private readonly positions: Position[] | undefined,
    private readonly refuse: (message: string) => void,
  ) {
    this.onlyDrags = tool !== "move";
  }

  grabs(square: string): boolean {
    const thing = this.placement().cells.get(square);
    const paints = this.tool === "erase" || (this.tool === WALL && thing === WALL);
    return thing !== undefined && !paints;
  }

  drop(from: string, to: string | undefined): void {
    const state = puzzleOf(link.query());
    const placement = this.placement();
    const thing = placement.cells.get(from) ?? "";
    placement.put(from, undefined);
    if (to) placement.put(to, thing);
    // The piece to be taken stays the target, wherever it goes.
    const isTarget =
      link.has("capture") && state.setting.targets.includes(from) && state.isEnemy(thing);
    this.edit(placement.text(), isTarget && to ? { capture: state.name(to) } : {});
  }

  click(square: string): void {
    if (this.tool !== "target") this.brush(square)?.([square]);
    else if (isArrangement(currentGoal())) this.refuse(ARRANGE_HINT);
    else markTarget(square);
  }

  brush(first: string): ((squares: string[]) => void) | undefined {
    const { tool } = this;
    if (tool === "move" || tool === "target") return undefined;
    const state = puzzleOf(link.query());
    const { targets } = state.setting;
    if (tool === "erase" && link.has("visit") && targets.includes(first)) {
      const others = targets.filter((square) => square !== first);
      return () => link.change({ visit: others.map((square) => state.name(square)).join(" ") });
    }
    const erases = tool === "erase" || this.placement().cells.get(first) === tool;
    if (erases) return (squares) => this.put(squares, undefined);
    return (squares) => this.put(tool === WALL ? squares : [first], tool);
  }

  key(key: string, square: string): void {
    if (/^[kqrbnp*@]$/i.test(key)) this.put([square], key);
    if (key === "Delete" || key === "Backspace") this.put([square], undefined);
  }

  put(squares: string[], thing: string | undefined): void {
    const placement = this.placement();
    if (squares.every((square) => placement.cells.get(square) === thing)) return;
    for (const square of squares) placement.put(square, thing);
    this.edit(placement.text());
  }

  resize(text: string): void {
    const [width = 0, height = width] = text.split(/[x×*]/i).map(Number);
    const isSize = [width, height].every((length) => Number.isInteger(length) && length > 0);
    if (isSize && width * height <= MAX_SQUARES) this.edit(this.placement().text(width, height));
    else this.refuse(`write the board as 8 or 10x8, with at most ${MAX_SQUARES} squares`);
  }

  /** An edit changes what is shown, also in the middle of a solution. */
  private placement(): Placement {
    const { step } = link.aside();
    return new Placement(
      (step && this.positions?.[step]) || puzzleOf(link.query()).setting.position,
    );
  }

  /** A change that leaves no position, such as a pawn on its last rank, is refused with the cause. */
  private edit(placement: string, goal: link.Changes = {}): void {
    if (link.get("fen").trim() && puzzleOf(link.query()).fenFault()) {
      return this.refuse("mend the FEN first, or empty its field");
    }
    const [, ...fields] = fenFields();
    // Castling and en passant were rights of the first position alone.
    const fen = [placement, ...(link.aside().step ? fields.slice(0, 1) : fields)].join(" ");
    // Stars that the link listed are in the placement now.
    const changes = { fen, stars: link.has("stars") ? "" : null, ...goal };
    const fault = new PuzzleState(link.query(changes)).fenFault();
    if (fault) this.refuse(fault.message);
    else link.change(withGoalFollowing(changes));
  }
}

/** As they were typed, unless they came in another site's address. */
export function fenFields(): string[] {
  const state = puzzleOf(link.query());
  const typed = link.get("fen").trim();
  const isAddress = typed.includes(".") && !state.fenFault();
  return (isAddress ? state.setting.fen : typed).split(/[\s_]+/);
}
