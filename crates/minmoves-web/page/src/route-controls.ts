/** The larger controls beside a route. */

import { pieceNames } from "../engine/minmoves_web.js";
import { grouped } from "./answer";
import { Camera, clamp } from "./board/camera";
import { Painter, penOf } from "./board/painter";
import { byId, make } from "./dom";
import * as link from "./link";
import type { Ask } from "./searcher";
import type { RouteSetting } from "./shapes";

const DIAGRAM_PIXELS = 126;

/** The list of named pieces, the field for any other, and the diagram of its moves. */
export class PieceChooser {
  private readonly list = byId("piece-names", HTMLSelectElement);
  private readonly field = byId("piece", HTMLInputElement);

  constructor() {
    this.list.append(
      ...pieceNames().map((name) => make("option", {}, name)),
      make("option", { value: "", hidden: true }, "typed"),
    );
    for (const control of [this.list, this.field]) {
      control.onchange = () => link.change({ piece: control.value.trim() || null, steps: null });
    }
  }

  show(setting: RouteSetting): void {
    const { piece, figure, leaps, longestLeap, faults } = setting;
    const isNamed = pieceNames().includes(piece);
    this.list.value = isNamed ? piece : "";
    if (isNamed && !faults.some((fault) => fault.name === "piece")) this.field.value = "";

    const [camera, radius] = [new Camera(), clamp(longestLeap, 3, 8)];
    const size = `${2 * radius + 1},${2 * radius + 1}`;
    camera.setBoard(size);
    camera.resize(DIAGRAM_PIXELS);
    camera.frame(camera.low, camera.high, 1, 1);
    const figures = [{ ...figure, square: `${radius},${radius}` }];
    const dots = (): string[] => leaps.map(([dx, dy]) => `${radius + dx},${radius + dy}`);
    const paint = (): void => painter.paint({ size, walls: [], targets: [], figures, dots, isDiagram: true });
    const painter = new Painter(penOf(byId("leaps", HTMLCanvasElement)), camera, paint);
    paint();
  }
}

const METHODS = { bfs: "Breadth-first", bidirectional: "From both ends", astar: "A*", dfs: "Depth-first" };

/** Each search method, with the number of visits that it made. */
export class MethodList {
  private readonly toggle = byId("compare", HTMLInputElement);
  private readonly rows = Object.entries(METHODS).map(([method, title]) => {
    const choice = make("input", {
      type: "radio",
      name: "visits",
      onchange: () => link.change({ compare: method }),
    });
    const visits = make("span", { className: "quiet" });
    byId("methods", HTMLElement).append(make("label", {}, choice, title, visits));
    return { method, choice, visits };
  });

  constructor() {
    this.toggle.onchange = () => link.change({ compare: this.toggle.checked ? "bfs" : null });
  }

  chosen(): string | undefined {
    return link.has("compare") ? link.get("compare").toLowerCase() || "bfs" : undefined;
  }

  show(): void {
    this.toggle.checked = link.has("compare");
    byId("methods", HTMLElement).hidden = !this.toggle.checked;
    for (const { method, choice, visits } of this.rows) {
      choice.checked = method === this.chosen();
      visits.textContent = "…";
    }
  }

  async measure(ask: Ask, query: string): Promise<void> {
    for (const { method, visits } of this.chosen() ? this.rows : []) {
      const { visited, isWhole } = await ask("effort", query, method);
      const whole = visited === 0 ? "needs no search" : `${grouped(visited)} visits`;
      visits.textContent = isWhole ? whole : `gave up at ${grouped(visited)}`;
    }
  }
}
