/** The list of named pieces, the field for any other, and the diagram of its moves. */

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { pieceNames } from "../../wasm/engine.js";
import { Camera, clamp } from "../board/camera";
import { paint } from "../board/painter";
import { Pen } from "../board/pen";
import * as link from "../link";
import type { RouteSetting } from "../shapes";
import { theme } from "../theme";
import { ListField, TextField } from "../ui/fields";
import { isAsked, routeState } from "./state";

const DIAGRAM_PIXELS = 126;
/** The diagram reaches as far as the piece leaps, within these bounds. */
const DIAGRAM_RADII = [3, 64] as const;

export function PieceChooser(): VNode {
  const { setting } = routeState();
  const names = useMemo(pieceNames, []);
  const isKnown = !isAsked("piece") && !setting.faults.some(({ name }) => name === "piece");
  const named = isKnown && names.includes(setting.piece) ? setting.piece : "";
  const onChange = (piece: string): void => link.change({ piece: piece || null, steps: null });
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) drawMoves(canvas.current, setting);
  }, [setting.piece, theme()]);
  const visibility = isKnown && setting.leaps.length > 0 ? "" : "hidden";
  return (
    <div class="piece">
      <div class="fields stacked">
        <ListField
          label="Piece"
          options={names}
          value={named}
          other={isAsked("piece") ? "" : "typed"}
          onChange={onChange}
        />
        <TextField
          label="or type one"
          name="piece"
          value={named ? "" : link.get("piece")}
          placeholder="(3,4) or fhN"
          onChange={onChange}
        />
      </div>
      <canvas
        id="leaps"
        ref={canvas}
        role="img"
        aria-label="How the piece moves"
        style={{ visibility }}
      />
    </div>
  );
}

function drawMoves(canvas: HTMLCanvasElement, { figure, leaps, longestLeap }: RouteSetting): void {
  const camera = new Camera();
  // A far leap gets room around it, as its dot is larger than its square.
  const radius = Math.floor(clamp(longestLeap, ...DIAGRAM_RADII) * 1.1);
  const size = `${2 * radius + 1},${2 * radius + 1}`;
  camera.setBoard(size);
  camera.resize(DIAGRAM_PIXELS);
  camera.frame(camera.low, camera.high, 1, 1);
  const figures = [{ ...figure, square: `${radius},${radius}` }];
  const dots = (): string[] => leaps.map(([dx, dy]) => `${radius + dx},${radius + dy}`);
  const draw = (): void =>
    paint(pen, { size, walls: [], targets: [], figures, dots, isDiagram: true });
  const pen = new Pen(canvas, camera, draw);
  draw();
}
