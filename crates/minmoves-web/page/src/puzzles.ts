/** The puzzle editor, with the solution to step through. */

import * as answer from "./answer";
import { figureImage, figureName } from "./board/images";
import type { Actions, BoardView } from "./board/view";
import { byId, make, toolChoice } from "./dom";
import * as link from "./link";
import { Placement } from "./placement";
import { PuzzleState, RULES } from "./puzzle-state";
import type { Searcher } from "./searcher";
import type { Line } from "./shapes";

const PRESETS = {
  "Rook and bishop take the queen": "fen=q7/8/8/8/B7/8/8/R7&capture=a8",
  "A bishop's maze": "fen=8/2rr4/8/8/4k3/7p/7q/5B2&check&rules=safe",
  "A knight collects stars": "fen=8/8/2@2@2/8/1@2@3/8/3@4/1N6",
  "The knights change places": "fen=n1n/3/N1N&arrange=N1N/3/n1n&both-sides",
  "An empty board": "fen=8/8/8/8/8/8/8/8",
};
/** What each goal's target looks like, for those that have one. */
const TARGETS: Record<string, string> = {
  capture: "a8, any or all",
  reach: "h8",
  visit: "c3 d5",
  arrange: "a FEN",
};
/** More arrows than this would hide the board. */
const MOST_ARROWS = 12;
const MAX_SQUARES = 1024;

const ARRANGE_HINT =
  "Set the pieces as they should end, take the target from the board, and set them as they start.";

const goalList = byId("goal", HTMLSelectElement);
const target = byId("target", HTMLInputElement);
const GOALS = [...goalList.options].map((option) => option.value);
const NO_GOAL: link.Changes = Object.fromEntries(GOALS.map((goal) => [goal, null]));

export class PuzzlesView implements Actions {
  private readonly tool: () => string;
  private state = new PuzzleState("");
  private line?: Line;
  private made = 0;

  constructor(
    private readonly board: BoardView,
    private readonly searcher: Searcher,
  ) {
    this.tool = this.fillPalette();
    const presets = byId("presets", HTMLSelectElement);
    presets.append(...Object.entries(PRESETS).map(([title, value]) => make("option", { value }, title)));
    presets.append(make("option", { value: "", hidden: true }, "Your own"));
    presets.onchange = () => link.visit(presets.value);
    goalList.onchange = () => this.chooseGoal(goalList.value);
    target.onchange = () => link.change({ ...NO_GOAL, [goalList.value]: target.value.trim() });
    const [side, size] = [byId("side", HTMLSelectElement), byId("size", HTMLInputElement)];
    side.onchange = () =>
      link.change({ fen: [this.placement().text(), side.value, ...fenFields().slice(2)].join(" ") });
    size.onchange = () => this.resize(size.value);
    byId("take", HTMLElement).onclick = () => link.change({ arrange: this.placement().text() });
    byId("try", HTMLElement).onclick = () => link.visit(link.query({ play: "" }));
  }

  show(): void {
    this.state.scene.free();
    this.state = new PuzzleState(link.query());
    const { faults, task, rules, position, whiteMoves } = this.state.setting;
    const goal = (goalList.value = GOALS.find(link.has) ?? "stars");
    Object.assign(target, {
      value: link.get(goal),
      placeholder: TARGETS[goal] ?? "",
      disabled: !TARGETS[goal],
    });
    byId("presets", HTMLSelectElement).value = Object.values(PRESETS).includes(link.query())
      ? link.query()
      : "";
    byId("side", HTMLSelectElement).value = whiteMoves ? "w" : "b";
    byId("size", HTMLInputElement).value = position.size.replace(",", "x");
    byId("rules", HTMLElement).textContent = goal === "arrange" ? ARRANGE_HINT : (RULES[rules ?? ""] ?? "");
    byId("take", HTMLElement).hidden = goal !== "arrange";
    byId("try", HTMLButtonElement).disabled = task === null;
    answer.showQuestion(task ?? "");
    this.showLine(undefined);
    if (answer.showFaults(faults)) return;
    this.searcher.run(async (ask) => {
      const line = answer.solved(await ask("solve", link.query()));
      if (!line) return;
      answer.show(answer.moves(line.moves.length));
      this.showLine(line);
      answer.showDetail(countInWords(await ask("countSolutions", link.query())));
    });
  }

  grabs(square: string): boolean {
    return this.tool() === "move" && this.made === 0 && this.placement().cells.has(square);
  }

  drop(from: string, to: string | undefined): void {
    const placement = this.placement();
    const thing = placement.cells.get(from);
    placement.put(from, undefined);
    if (to) placement.put(to, thing);
    // The piece to be taken stays the target, wherever it goes.
    const isTarget = link.has("capture") && this.state.setting.targets.includes(from);
    this.edit(placement.text(), isTarget ? { capture: to ? this.state.name(to) : "any" } : {});
  }

  click(square: string): void {
    if (this.made > 0) this.stepTo(0);
    if (this.tool() === "target") this.markTarget(square);
    else this.brush(square)?.([square]);
  }

  brush(first: string): ((squares: string[]) => void) | undefined {
    const tool = this.tool();
    if (tool === "move" || tool === "target") return undefined;
    const { targets } = this.state.setting;
    if (tool === "erase" && link.has("visit") && targets.includes(first)) {
      const others = targets.filter((square) => square !== first);
      return () => link.change({ visit: others.map((square) => this.state.name(square)).join(" ") });
    }
    const thing = tool === "erase" || this.placement().cells.get(first) === tool ? undefined : tool;
    const paints = thing === undefined || thing === "*";
    return (squares) => this.put(paints ? squares : [first], thing);
  }

  key(key: string, square: string): void {
    if (/^[kqrbnp*@]$/i.test(key)) this.put([square], key);
    if (key === "Delete" || key === "Backspace") this.put([square], undefined);
  }

  private fillPalette(): () => string {
    const palette = byId("palette", HTMLElement);
    const button = (letter: string): HTMLElement => {
      const [title, image] = [figureName(letter), figureImage({ letter, isDefined: false })];
      const element = make("button", { title, ariaLabel: title }, image);
      element.dataset.tool = letter;
      // A piece can also be dragged from here to the board.
      element.addEventListener("pointerdown", (event) => element.setPointerCapture(event.pointerId));
      element.onpointerup = (event) => this.put([this.board.squareUnder(event) ?? []].flat(), letter);
      return element;
    };
    palette.firstElementChild?.append(button("@"));
    palette.prepend(
      ...["KQRBNP", "kqrbnp"].map((set) => make("span", { className: "row" }, ...[...set].map(button))),
    );
    return toolChoice(palette);
  }

  private placement(): Placement {
    return new Placement(this.state.setting.position);
  }

  private put(squares: string[], thing: string | undefined): void {
    const placement = this.placement();
    if (squares.every((square) => placement.cells.get(square) === thing)) return;
    for (const square of squares) placement.put(square, thing);
    this.edit(placement.text());
  }

  /** A change that leaves no position, such as a pawn on its last rank, is refused with the cause. */
  private edit(placement: string, more: link.Changes = {}): void {
    const rest = this.state.setting.faults.some((fault) => fault.name === "fen") ? [] : fenFields().slice(1);
    // Stars that the link listed are in the placement now.
    const changes = { fen: [placement, ...rest].join(" "), stars: link.has("stars") ? "" : null, ...more };
    const next = new PuzzleState(link.query(changes));
    const fault = next.setting.faults.find(({ name }) => name === "fen");
    next.scene.free();
    if (fault) answer.showDetail(`${fault.message}.`);
    else link.change(changes);
  }

  private resize(text: string): void {
    const [width = 0, height = width] = text.split(/[x×*]/i).map(Number);
    const isSize =
      [width, height].every((side) => Number.isInteger(side) && side > 0) && width * height <= MAX_SQUARES;
    if (isSize) this.edit(this.placement().text(width, height));
    else answer.showDetail(`Write the board as 8 or 10x8, with at most ${MAX_SQUARES} squares.`);
  }

  private chooseGoal(goal: string): void {
    const named = this.state.setting.targets.slice(0, 1).map((square) => this.state.name(square));
    const corner = named[0] ?? this.state.name("0,0");
    const targets: Record<string, string> = {
      capture: "all",
      reach: corner,
      visit: corner,
      arrange: this.placement().text(),
    };
    link.change({
      ...NO_GOAL,
      fen: [this.placement().text(), ...fenFields().slice(1)].join(" "),
      "both-sides": null,
      [goal]: targets[goal] ?? "",
    });
  }

  private markTarget(square: string): void {
    const [name, thing] = [this.state.name(square), this.placement().cells.get(square) ?? ""];
    const isEnemy = (this.state.setting.whiteMoves ? /[a-z]/ : /[A-Z]/).test(thing);
    if (link.has("arrange")) answer.showDetail(ARRANGE_HINT);
    else if (link.has("visit")) link.change({ visit: `${link.get("visit")} ${name}`.trim() });
    else link.change({ ...NO_GOAL, [isEnemy ? "capture" : "reach"]: name });
  }

  private showLine(line: Line | undefined): void {
    this.line = line;
    const chip = (san: string, index: number): HTMLElement =>
      make("button", { onclick: () => this.stepTo(index + 1) }, san);
    byId("line", HTMLElement).replaceChildren(...(line?.san ?? []).map(chip));
    this.stepTo(0);
  }

  private stepTo(made: number): void {
    this.made = made;
    const moves = this.line?.moves ?? [];
    [...byId("line", HTMLElement).children].forEach(
      (chip, index) => (chip.ariaPressed = String(index + 1 === made)),
    );
    answer.showStepper(
      moves.length === 0
        ? undefined
        : made === 0
          ? "Step through a solution"
          : `After move ${made}; go back to edit`,
      made > 0 ? () => this.stepTo(made - 1) : undefined,
      made < moves.length ? () => this.stepTo(made + 1) : undefined,
    );
    const [position, last] = [this.line?.positions[made] ?? this.state.setting.position, moves[made - 1]];
    const arrows = made === 0 && moves.length <= MOST_ARROWS ? moves : [];
    this.board.show({ ...this.state.picture(position), arrows, marked: last && [last.from, last.to] }, this);
  }
}

function fenFields(): string[] {
  return link
    .get("fen")
    .trim()
    .split(/[\s_]+/);
}

function countInWords(count: string | undefined): string {
  if (count === undefined) return "A limit was reached before the solutions were counted.";
  return count === "1"
    ? "The solution is unique."
    : `Not unique: ${answer.grouped(count)} solutions are this short.`;
}
