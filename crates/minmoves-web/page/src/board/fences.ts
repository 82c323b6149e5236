/** A fence is "x,y/x,y": the two squares beside it, the left or upper one first. */

import { type Camera, type Pixel, clamp, moved, point } from "./camera";
import type { Pen } from "./pen";

export const RIGHT: Pixel = [1, 0];
export const DOWN: Pixel = [0, 1];

/**
 * A pointer means a side of its square only if that is nearer than the others by this share of a
 * square. So a stroke along a line does not catch those that cross it.
 */
const CLEARLY_NEARER = 0.2;

const paths = new WeakMap<string[], Path2D>();

export const isFence = (obstacle: string): boolean => obstacle.includes("/");

export const fenceBeside = (square: string, step: Pixel): string =>
  `${square}/${moved(point(square), step)}`;

export function fenceAt(camera: Camera, pixel: Pixel): string | undefined {
  const square = camera.squareAt(pixel);
  const middle = camera.middle(square);
  const right = (pixel[0] - middle[0]) / camera.scale;
  const down = (pixel[1] - middle[1]) / camera.scale;
  const lead = Math.abs(right) - Math.abs(down);
  const other = moved(square, lead > 0 ? [Math.sign(right), 0] : [0, Math.sign(down)]);
  const isInside = camera.isOnBoard(square) && camera.isOnBoard(other);
  if (Math.abs(lead) < CLEARLY_NEARER || !isInside) return undefined;
  return (lead > 0 ? right : down) > 0 ? `${square}/${other}` : `${other}/${square}`;
}

export function paintFences({ camera, context }: Pen, fences: string[], colour: string): void {
  if (fences.length === 0) return;
  const [left, top] = camera.corner([0n, 0n]);
  context.save();
  context.transform(camera.scale, 0, 0, camera.scale, left, top);
  context.strokeStyle = colour;
  context.lineWidth = Math.min(clamp(camera.scale / 10, 3, 8) / camera.scale, 0.3);
  context.stroke(pathOf(fences));
  context.restore();
}

/** In squares. It is kept, as a maze may have a million lines. */
function pathOf(fences: string[]): Path2D {
  const known = paths.get(fences);
  if (known) return known;
  const path = new Path2D();
  for (const fence of fences) {
    const [x = 0, y = 0, otherX = 0, otherY = 0] = fence.split(/[,/]/).map(Number);
    path.moveTo(otherX, otherY);
    path.lineTo(x + 1, y + 1);
  }
  paths.set(fences, path);
  return path;
}
