/** One piece between two squares. */

import { RouteScene } from "../engine/minmoves_web.js";
import * as answer from "./answer";
import { moved, point } from "./board/camera";
import { RAMP_CSS } from "./board/images";
import { squaresOf } from "./board/route";
import type { Actions, BoardView } from "./board/view";
import { byId, toolChoice } from "./dom";
import * as link from "./link";
import { MethodList, PieceChooser } from "./route-controls";
import type { Ask, Searcher } from "./searcher";
import type { Field, Route, RouteSetting } from "./shapes";

const LISTED_SQUARES = 200;
/** Routes are fetched for stepping through if they are no longer than this. */
const STEPPED_MOVES = 5000;
const FIRST_ROUTES = 16;

const input = (name: string): HTMLInputElement => byId(name, HTMLInputElement);

export class RoutesView implements Actions {
  readonly isLive = true;
  private readonly tool = toolChoice(byId("route-tools", HTMLElement));
  private readonly pieces = new PieceChooser();
  private readonly methods = new MethodList();
  private scene = new RouteScene("");
  private setting: RouteSetting = JSON.parse(this.scene.describe());
  private field?: Field;
  private colouring = "";
  private routes: Route[] = [];
  private count?: string;
  private index = 0;

  constructor(
    private readonly board: BoardView,
    private readonly searcher: Searcher,
  ) {
    byId("clear-walls", HTMLElement).onclick = () => link.change({ walls: null });
    input("heat").onchange = () => link.change({ "no-heat": input("heat").checked ? null : "" });
    input("size-field").onchange = () => this.resize(input("size-field").value.trim());
    for (const button of byId("sizes", HTMLElement).querySelectorAll("button")) {
      button.onclick = () => this.resize(button.value);
    }
    byId("ramp", HTMLElement).style.background = RAMP_CSS;
  }

  show(): void {
    this.scene.free();
    this.scene = new RouteScene(link.query());
    const { faults, piece, from, to, walls, size } = (this.setting = JSON.parse(
      this.scene.describe(),
    ) as RouteSetting);
    answer.showQuestion(faults.length > 0 ? "" : `${piece} from ${this.name(from)} to ${this.name(to)}`);
    input("from").value ||= this.name(from);
    input("to").value ||= this.name(to);
    input("size-field").value ||= "8";
    input("heat").checked = !link.has("no-heat");
    byId("clear-walls", HTMLElement).hidden = walls.length === 0;
    this.pieces.show(this.setting);
    this.methods.show();

    // The last colours stay while only the target or a wall changes, so that dragging does not flicker.
    const colouring = JSON.stringify([
      piece,
      size,
      link.get("compare"),
      link.has("compare"),
      link.has("no-heat"),
    ]);
    if (colouring !== this.colouring || faults.length > 0) this.field = undefined;
    [this.colouring, this.routes, this.count, this.index] = [colouring, [], undefined, 0];
    this.draw();
    if (answer.showFaults(faults)) this.showRoute();
    else this.searcher.run((ask) => this.search(ask, link.query()));
  }

  grabs(square: string): boolean {
    return square === this.setting.from || square === this.setting.to;
  }

  drop(from: string, to: string | undefined): void {
    if (to) this.key(from === this.setting.from ? "s" : "t", to);
  }

  click(square: string): void {
    this.key(this.tool() === "wall" ? "w" : "t", square);
  }

  brush(first: string): ((squares: string[]) => void) | undefined {
    const erases = this.setting.walls.includes(first);
    return this.tool() === "wall" ? (squares) => this.setWalls(squares, !erases) : undefined;
  }

  key(key: string, square: string): void {
    const isWall = this.setting.walls.includes(square);
    const end = { s: "from", t: "to" }[key.toLowerCase()];
    if (key.toLowerCase() === "w") this.setWalls([square], !isWall);
    const ends = { from: this.name(this.setting.from), to: this.name(this.setting.to) };
    if (end && !isWall) link.change({ ...ends, [end]: this.name(square) });
  }

  private name(square: string): string {
    return this.scene.names(square)[0] ?? square;
  }

  private setWalls(squares: string[], areWalls: boolean): void {
    const walls = new Set(this.setting.walls);
    for (const square of squares) {
      if (!areWalls) walls.delete(square);
      else if (!this.grabs(square)) walls.add(square);
    }
    if (walls.size === this.setting.walls.length) return;
    link.change({
      walls:
        [...walls]
          .map((wall) => this.name(wall))
          .sort()
          .join(" ") || null,
    });
  }

  /** Keeps the walls and the ends that still fit. Ends in opposite corners go to the new corners. */
  private resize(board: string): void {
    const bare = { from: null, to: null, walls: null };
    const [before, after] = [read(bare), read({ ...bare, board })];
    if (after.faults.some((fault) => fault.name === "board")) return link.change({ board });
    // Names such as e4 mean nothing on the infinite board, whose scene writes numbers.
    const old = after.size === null ? new RouteScene(link.query({ ...bare, board })) : this.scene;
    const name = (square: string): string => old.names(square)[0] ?? square;
    const { from, to, walls } = this.setting;
    const given = { from: name(from), to: name(to) };
    const keepsEnds =
      (before.from !== from || before.to !== to) && read({ ...bare, board, ...given }).faults.length === 0;
    const ends = keepsEnds ? given : { from: null, to: null };
    const changes = { board: board || null, ...ends, walls: walls.map(name).join(" ") };
    const [next, kept] = [new RouteScene(link.query(changes)), read(changes)];
    const fitting = kept.walls.filter((wall) => wall !== kept.from && wall !== kept.to);
    link.change({
      ...changes,
      walls:
        fitting
          .map((wall) => next.names(wall)[0])
          .sort()
          .join(" ") || null,
    });
  }

  private async search(ask: Ask, query: string): Promise<void> {
    const route = answer.solved(await ask("path", query));
    if (route) answer.show(answer.moves(route.moves));
    this.routes = route ? [route] : [];
    this.showRoute();
    const method = this.methods.chosen();
    if (method) this.field = await ask("visited", query, method);
    else if (!link.has("no-heat")) this.field = await ask("heat", query, 2 * Number(route?.moves ?? 8) + 4);
    this.draw();
    // A method's own route is the one that runs through the squares it visited.
    if (route && method && (await ask("effort", query, method)).isWhole) {
      this.routes = [answer.solved(await ask("path", link.query({ method }))) ?? route];
    }
    if (route) {
      this.count = await ask("countRoutes", query);
      answer.showDetail(countInWords(this.count));
      this.showRoute();
    }
    await this.methods.measure(ask, query);
  }

  private showRoute(): void {
    const { index, count } = this;
    const route = this.routes[index];
    const names: string[] = [];
    for (const square of route ? squaresOf(route) : []) {
      if (names.push(names.length < LISTED_SQUARES ? this.name(String(square)) : "…") > LISTED_SQUARES) break;
    }
    byId("squares", HTMLElement).textContent = names.join(" ");
    const canStep = route && count && count !== "1" && Number(route.moves) <= STEPPED_MOVES;
    const hasNext = count === "infinite" || index + 1 < Number(count);
    answer.showStepper(
      canStep ? `Route ${index + 1}` : undefined,
      index > 0 ? () => this.step(index - 1) : undefined,
      hasNext ? () => this.step(index + 1) : undefined,
    );
    this.draw();
  }

  private step(index: number): void {
    this.index = index;
    if (index < this.routes.length) return this.showRoute();
    this.searcher.run(async (ask) => {
      // The straightest route stays first.
      const squares = (route: Route): string => [...squaresOf(route)].join(" ");
      const first = this.routes.slice(0, 1);
      const shown = first.map(squares).join();
      const listed = await ask("paths", link.query(), Math.max(FIRST_ROUTES, 2 * index));
      this.routes = [...first, ...listed.filter((route) => squares(route) !== shown)];
      this.showRoute();
    });
  }

  private draw(): void {
    const { field, setting } = this;
    const { size, walls, from, to, figure, moves } = setting;
    const isHeat = !this.methods.chosen();
    byId("legend", HTMLElement).hidden = !field;
    byId("legend-low", HTMLElement).textContent = isHeat ? "0" : "first";
    byId("legend-high", HTMLElement).textContent = isHeat ? answer.moves(field?.top ?? 0) : "last";
    const scene = {
      size,
      walls,
      field,
      figures: [{ ...figure, square: from }],
      targets: [to],
      names: (square: string) => this.scene.names(square),
      dots: () => moves.map((step) => String(moved(point(from), step))),
      showsNumbers: isHeat,
      route: this.routes[this.index],
    };
    this.board.show(scene, this);
  }
}

/** The setting as it would be after some changes. */
function read(changes: link.Changes): RouteSetting {
  const scene = new RouteScene(link.query(changes));
  const setting: RouteSetting = JSON.parse(scene.describe());
  scene.free();
  return setting;
}

function countInWords(count: string | undefined): string {
  if (count === undefined) return "Counting the routes this short would take too long.";
  if (count === "infinite") return "Endlessly many routes are this short.";
  return count === "1" ? "No other route is this short." : `${answer.grouped(count)} routes are this short.`;
}
