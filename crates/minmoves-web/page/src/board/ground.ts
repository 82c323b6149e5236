/** Draws the squares in view, with their colours, walls, numbers and labels. */

import type { Field } from "../shapes";
import { type Pixel, type Point, clamp, moved, point } from "./camera";
import { paintFences } from "./fences";
import { OTHER_RAMP, fieldImage, wallImage } from "./images";
import { CHEQUERED, LABELLED, type Pen } from "./pen";
import type { Scene } from "./scene";

const WALL = "#3b3834";
/** More walls than this are drawn as one image, on a board that has at most so many squares. */
const MANY_WALLS = 2000;
const MOST_IMAGE_SQUARES = 1n << 22n;

export function paintGround(pen: Pen, scene: Scene): void {
  const { camera } = pen;
  const first = camera.nearestOnBoard(camera.squareAt([0, 0]));
  const last = camera.nearestOnBoard(camera.squareAt([camera.side - 0.01, camera.side - 0.01]));
  const span: Pixel = [Number(last[0] - first[0]) + 1, Number(last[1] - first[1]) + 1];

  pen.fill(first, scene.field ? "#e9e6df" : "#f0dfc0", span);
  const { field, otherField } = scene;
  if (field) pen.squares(fieldImage(field), point(field.origin));
  if (otherField) pen.squares(fieldImage(otherField, OTHER_RAMP), point(otherField.origin));
  if (camera.scale >= CHEQUERED) {
    for (const square of squaresFrom(first, span)) {
      const isDark = (square[0] + square[1] + camera.high[1]) % 2n === 0n;
      if (isDark) pen.fill(square, scene.field ? "#00000009" : "#c09a72");
    }
  }
  if (document.documentElement.dataset.theme === "dark") pen.fill(first, "#0000001f", span);
  paintWalls(pen, scene);
  paintFences(pen, scene.fences ?? [], WALL);
  if (camera.scale < LABELLED) return;
  for (const numbers of scene.showsNumbers ? [field, otherField] : []) {
    if (numbers) paintNumbers(pen, numbers, squaresFrom(first, span));
  }
  paintLabels(pen, scene, first, last);
}

function* squaresFrom(first: Point, [columns, rows]: Pixel): Generator<Point> {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) yield moved(first, [column, row]);
  }
}

function paintWalls(pen: Pen, { size, walls }: Scene): void {
  const [width, height] = point(size ?? "0,0");
  if (size && walls.length > MANY_WALLS && width * height <= MOST_IMAGE_SQUARES) {
    pen.squares(wallImage(size, walls, WALL), [0n, 0n]);
  } else {
    for (const wall of walls) pen.fill(point(wall), WALL);
  }
}

function paintNumbers(pen: Pen, field: Field, squares: Iterable<Point>): void {
  const { scale } = pen.camera;
  const size = Math.min(clamp(scale * 0.26, 11, 20), (1.3 * scale) / String(field.top).length);
  const origin = point(field.origin);
  for (const square of squares) {
    const column = Number(square[0] - origin[0]);
    const row = Number(square[1] - origin[1]);
    const value =
      column >= 0 && column < field.width ? field.values[row * field.width + column] : undefined;
    if (value !== undefined && value > 0) {
      pen.text(String(value), pen.camera.middle(square), size, "#16283aa6", "center", 400);
    }
  }
}

/** Within the squares of a board that fills the canvas, and otherwise on strips along the view. */
function paintLabels(pen: Pen, { names, walls }: Scene, first: Point, last: Point): void {
  if (!names) return;
  const { camera, context } = pen;
  const { scale, margin, side } = camera;
  const size = clamp(scale * 0.16, 10, 13);
  const left = Math.max(camera.corner(first)[0] - margin, 0);
  const bottom = Math.min(camera.corner(last)[1] + scale + margin, side);
  const ink = (square: Point): string =>
    !margin && walls.includes(String(square)) ? "#ddd" : "#3a2f22";
  const columnLabel = (square: Point): string => names(String(square))[1] ?? "";
  const rowLabel = (square: Point): string => names(String(square))[2] ?? "";
  const widthOf = (label: (square: Point) => string): number =>
    Math.max(label(first).length, label(last).length) * size * 0.7 + 6;

  if (margin) {
    const [x, y] = camera.corner(first);
    const [right] = camera.corner(moved(last, [1, 1]));
    context.fillStyle = "#f7f5f1";
    context.fillRect(left, y, Math.max(margin, widthOf(rowLabel)), bottom - y);
    context.fillRect(x, bottom - margin, right - x, margin);
  }
  // Labels that are wider than a square skip some columns.
  const every = BigInt(Math.ceil(widthOf(columnLabel) / scale));
  for (let x = first[0]; x <= last[0]; x++) {
    const square: Point = [x, last[1]];
    const [middle] = camera.middle(square);
    if (x % every !== 0n || middle < left + margin) continue;
    const place: Pixel = margin
      ? [middle, bottom - margin / 2]
      : [middle + scale / 2 - 4, bottom - size * 0.75];
    pen.text(columnLabel(square), place, size, ink(square), margin ? "center" : "right");
  }
  for (let y = first[1]; y <= last[1]; y++) {
    const square: Point = [first[0], y];
    const height = camera.corner(square)[1] + (margin ? scale / 2 : size * 0.9);
    if (height < bottom - margin) {
      pen.text(rowLabel(square), [left + 3, height], size, ink(square), "left");
    }
  }
}
