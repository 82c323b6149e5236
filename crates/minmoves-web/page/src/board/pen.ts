/** The simple shapes that a board is drawn with. */

import type { Figure } from "../shapes";
import type { Camera, Pixel, Point } from "./camera";
import { figureImage } from "./images";

export const BLUE = "#1c4f91";
export const RED = "#c43d2b";
export const PURPLE = "#9c27b0";

/** Below these sizes of a square, in pixels, there is no chequer and no text. */
export const CHEQUERED = 7;
export const LABELLED = 22;

/** A longer number does not fit in a badge. */
const BADGE_DIGITS = 4;

export class Pen {
  readonly context: CanvasRenderingContext2D;

  /** `redraw` is called when an image that was missing has loaded. */
  constructor(
    canvas: HTMLCanvasElement,
    readonly camera: Camera,
    private readonly redraw: () => void,
  ) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("the browser cannot draw");
    this.context = context;
  }

  /** Clears the canvas, and gives it a pixel for each of the screen's. */
  begin(): void {
    const { context, camera } = this;
    const pixels = Math.round(camera.side * devicePixelRatio);
    context.canvas.width = context.canvas.height = pixels;
    context.scale(pixels / camera.side, pixels / camera.side);
    context.lineCap = context.lineJoin = "round";
  }

  /** Snapped to the screen's pixels, so that neighbours leave no seam. */
  fill(square: Point, colour: string, [columns, rows]: Pixel = [1, 1]): void {
    const [x, y] = this.camera.corner(square);
    const snapped = (place: number): number =>
      Math.round(place * devicePixelRatio) / devicePixelRatio;
    const width = snapped(x + columns * this.camera.scale) - snapped(x);
    const height = snapped(y + rows * this.camera.scale) - snapped(y);
    this.context.fillStyle = colour;
    this.context.fillRect(snapped(x), snapped(y), Math.max(width, 2), Math.max(height, 2));
  }

  /** An image with a pixel for each square. */
  squares(image: OffscreenCanvas, origin: Point): void {
    const { context, camera } = this;
    context.imageSmoothingEnabled = camera.scale < 2;
    context.drawImage(
      image,
      ...camera.corner(origin),
      image.width * camera.scale,
      image.height * camera.scale,
    );
    context.imageSmoothingEnabled = true;
  }

  outline([x, y]: Pixel, side: number, colour: string): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = 3;
    this.context.strokeRect(x - side / 2, y - side / 2, side, side);
  }

  figure(figure: Figure, [x, y]: Pixel, size: number): void {
    const image = figureImage(figure);
    if (!image.complete) image.addEventListener("load", this.redraw, { once: true });
    else if (this.camera.isInView([x, y], size)) {
      this.context.drawImage(image, x - size / 2, y - size / 2, size, size);
    }
  }

  /** A line with a pale edge, which shows on any ground. */
  stroke(path: Path2D, width: number, colour = BLUE): void {
    Object.assign(this.context, { strokeStyle: "#ffffffb0", lineWidth: width + 2 }).stroke(path);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width }).stroke(path);
  }

  dashes(from: Pixel, to: Pixel, width: number, colour: string): void {
    this.context.setLineDash([2 * width, 2.5 * width]);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width }).stroke(line(from, to));
    this.context.setLineDash([]);
  }

  disc(centre: Pixel, radius: number, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(circle(centre, radius));
  }

  ring(centre: Pixel, radius: number, width: number, colour: string): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(circle(centre, radius));
  }

  badge(centre: Pixel, radius: number, number: string, colour = BLUE): void {
    this.disc(centre, radius + 1, "#fff");
    this.disc(centre, radius, colour);
    const size = radius * Math.min(1.15, 2.5 / number.length);
    if (number.length <= BADGE_DIGITS) this.text(number, centre, size, "#fff", "center");
  }

  text(
    text: string,
    [x, y]: Pixel,
    size: number,
    colour: string,
    align: CanvasTextAlign,
    weight = 600,
  ): void {
    this.context.font = `${weight} ${size}px system-ui, sans-serif`;
    this.context.fillStyle = colour;
    this.context.textAlign = align;
    this.context.fillText(text, x, y + size * 0.36);
  }
}

export function line(from: Pixel, to: Pixel): Path2D {
  const path = new Path2D();
  path.moveTo(...from);
  path.lineTo(...to);
  return path;
}

function circle(centre: Pixel, radius: number): Path2D {
  const path = new Path2D();
  path.arc(...centre, radius, 0, 2 * Math.PI);
  return path;
}
