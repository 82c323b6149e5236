/** Draws a scene on a canvas. */

import type { Field, Figure, Move, Route } from "../shapes";
import { type Camera, type Pixel, type Point, clamp, moved, point } from "./camera";
import { fieldImage, figureImage } from "./images";
import { clipped, stopsInView } from "./route";

/** Squares are "x,y". */
export interface Scene {
  size: string | null;
  walls: string[];
  figures: (Figure & { square: string })[];
  targets: string[];
  /** The arrangement to reach, shown small. */
  wanted?: (Figure & { square: string })[];
  /** A square's name, and the labels of its column and its row. */
  names?: (square: string) => string[];
  /** Where a piece may go, given the square that was picked up. */
  dots?: (held?: string) => string[];
  field?: Field;
  showsNumbers?: boolean;
  route?: Route;
  arrows?: Move[];
  marked?: string[];
  /** A small picture, whose dots must stand out. */
  isDiagram?: boolean;
}

export interface Hand {
  cursor?: Point;
  /** The square that was picked up, and where the pointer has carried its piece. */
  held?: string;
  carriedTo?: Pixel;
}

const LINE = "#1c4f91";
const TARGET = "#c43d2b";
/** Below these sizes of a square, in pixels, there is no chequer and no text. */
const CHEQUERED = 7;
const LABELLED = 22;

export class Painter {
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly camera: Camera,
    private readonly redraw: () => void,
  ) {}

  paint(scene: Scene, hand: Hand = {}): void {
    const { pen, camera } = this;
    const pixels = Math.round(camera.side * devicePixelRatio);
    Object.assign(pen.canvas, { width: pixels, height: pixels });
    pen.scale(pixels / camera.side, pixels / camera.side);
    pen.lineCap = pen.lineJoin = "round";
    this.paintGround(scene);
    for (const square of [...(scene.marked ?? []), ...(hand.held ? [hand.held] : [])])
      this.fill(point(square), "#ffd64a80");
    // The numbers already show where the piece may go.
    const isNumbered = scene.field && scene.showsNumbers && camera.scale >= LABELLED;
    if (camera.scale >= CHEQUERED && !isNumbered) {
      for (const dot of scene.dots?.(hand.held) ?? [])
        this.disc(
          camera.middle(point(dot)),
          camera.scale * (scene.isDiagram ? 0.24 : 0.13),
          scene.isDiagram ? LINE : "#14553a73",
        );
    }
    if (scene.route) this.paintRoute(scene.route);
    const size = Math.max(camera.scale, scene.isDiagram || scene.figures.length > 1 ? 0 : 30);
    for (const target of scene.targets)
      this.ring(camera.middle(point(target)), size * 0.41, size * 0.075, TARGET);
    for (const figure of scene.figures) {
      this.figure(
        figure,
        (figure.square === hand.held && hand.carriedTo) || camera.middle(point(figure.square)),
        size,
      );
    }
    const inCorner = (square: string): Pixel => {
      const [x, y] = camera.corner(point(square));
      return [x + size * 0.83, y + size * 0.17];
    };
    for (const figure of scene.wanted ?? []) {
      this.disc(inCorner(figure.square), size * 0.15, "#fff");
      this.ring(inCorner(figure.square), size * 0.15, size * 0.02, TARGET);
      this.figure(figure, inCorner(figure.square), size * 0.25);
    }
    for (const target of scene.targets.length > 1 ? new Set(scene.targets) : []) {
      const turns = scene.targets.flatMap((other, index) => (other === target ? index + 1 : []));
      this.badge(inCorner(target), size * 0.14, turns.join(), TARGET);
    }
    this.paintArrows(scene.arrows ?? []);
    if (hand.cursor) {
      const [[x, y], side] = [camera.middle(hand.cursor), Math.max(camera.scale - 4, 10)];
      Object.assign(pen, { strokeStyle: "#111", lineWidth: 3 }).strokeRect(
        x - side / 2,
        y - side / 2,
        side,
        side,
      );
    }
  }

  private paintGround(scene: Scene): void {
    const { pen, camera } = this;
    const first = camera.nearestOnBoard(camera.squareAt([0, 0]));
    const last = camera.nearestOnBoard(camera.squareAt([camera.side - 0.01, camera.side - 0.01]));
    const [columns, rows] = [Number(last[0] - first[0]) + 1, Number(last[1] - first[1]) + 1];
    const fillBoard = (colour: string): void => this.fill(first, colour, [columns, rows]);
    fillBoard(scene.field ? "#e9e6df" : "#f0dfc0");
    if (scene.field) {
      const [image, corner] = [fieldImage(scene.field), camera.corner(point(scene.field.origin))];
      pen.imageSmoothingEnabled = camera.scale < 2;
      pen.drawImage(image, ...corner, image.width * camera.scale, image.height * camera.scale);
    }
    const isChequered = camera.scale >= CHEQUERED;
    for (let index = 0; isChequered && index < columns * rows; index++) {
      const square = moved(first, [index % columns, Math.floor(index / columns)]);
      if (((square[0] + square[1] + camera.high[1]) & 1n) === 0n)
        this.fill(square, scene.field ? "#00000009" : "#c09a72");
    }
    if (document.documentElement.dataset.theme === "dark") fillBoard("#0000001f");
    for (const wall of scene.walls) this.fill(point(wall), "#3b3834");
    if (camera.scale < LABELLED) return;
    if (scene.field && scene.showsNumbers) this.paintNumbers(scene.field, first, columns, rows);
    if (scene.names) this.paintLabels(scene.names, new Set(scene.walls), first, last);
  }

  private paintNumbers(field: Field, first: Point, columns: number, rows: number): void {
    const { scale } = this.camera;
    const [left, top] = moved(first, point(field.origin), -1n).map(Number) as [number, number];
    const [x, y] = this.camera.corner(first);
    const size = Math.min(clamp(scale * 0.26, 11, 20), (1.3 * scale) / String(field.top).length);
    for (let index = 0; index < columns * rows; index++) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const isInside = left + column >= 0 && left + column < field.width;
      const value = (isInside ? field.values[(top + row) * field.width + left + column] : undefined) ?? -1;
      const place: Pixel = [x + (column + 0.5) * scale, y + (row + 0.5) * scale];
      if (value > 0) this.text(String(value), place, size, "#16283aa6", "center", 400);
    }
  }

  /** Within the squares of a board that fills the canvas, and otherwise on strips along the view. */
  private paintLabels(
    names: (square: string) => string[],
    walls: Set<string>,
    first: Point,
    last: Point,
  ): void {
    const { camera, pen } = this;
    const { scale, margin, side } = camera;
    const size = clamp(scale * 0.16, 10, 13);
    const left = Math.max(camera.corner(first)[0] - margin, 0);
    const bottom = Math.min(camera.corner(last)[1] + scale + margin, side);
    const ink = (square: Point): string => (!margin && walls.has(String(square)) ? "#ddd" : "#3a2f22");
    const label = (square: Point, axis: 1 | 2): string => names(String(square))[axis] ?? "";
    const room = (axis: 1 | 2): number =>
      Math.max(label(first, axis).length, label(last, axis).length) * size * 0.7 + 6;
    if (margin) {
      const [[x, y], [right]] = [camera.corner(first), camera.corner(moved(last, [1, 1]))];
      Object.assign(pen, { fillStyle: "#f7f5f1" }).fillRect(left, y, Math.max(margin, room(2)), bottom - y);
      pen.fillRect(x, bottom - margin, right - x, margin);
    }
    for (let x = first[0]; x <= last[0]; x++) {
      const square: Point = [x, last[1]];
      const [middle] = camera.middle(square);
      if (x % BigInt(Math.ceil(room(1) / scale)) !== 0n || middle < left + margin) continue;
      if (margin) this.text(label(square, 1), [middle, bottom - margin / 2], size, ink(square), "center");
      else
        this.text(
          label(square, 1),
          [middle + scale / 2 - 4, bottom - size * 0.75],
          size,
          ink(square),
          "right",
        );
    }
    for (let y = first[1]; y <= last[1]; y++) {
      const square: Point = [first[0], y];
      const height = camera.corner(square)[1] + (margin ? scale / 2 : size * 0.9);
      if (height < bottom - margin)
        this.text(label(square, 2), [left + 3, height], size, ink(square), "left");
    }
  }

  private paintRoute(route: Route): void {
    const { camera } = this;
    const stops = stopsInView(route, camera).map(({ square, made }) => ({
      made,
      centre: camera.middle(square),
    }));
    const path = new Path2D();
    stops.forEach(({ centre }, index) => {
      const part = clipped(stops[index - 1]?.centre ?? centre, centre, camera.side);
      if (!part) return;
      path.moveTo(...part[0]);
      path.lineTo(...part[1]);
    });
    this.stroke(path, clamp(camera.scale * 0.07, 2.5, 6));
    if (camera.scale < LABELLED * 0.6) return;
    for (const { centre, made } of stops) {
      if (made > 0n && camera.isInView(centre, camera.scale))
        this.badge(centre, clamp(camera.scale * 0.25, 8, 20), String(made));
    }
  }

  private paintArrows(moves: Move[]): void {
    const { scale } = this.camera;
    const badges = moves.map(({ from, to }): Pixel => {
      const [[x, y], [toX, toY]] = [this.camera.middle(point(from)), this.camera.middle(point(to))];
      const length = Math.hypot(toX - x, toY - y);
      const [ahead, down] = [(toX - x) / length, (toY - y) / length];
      // A little to one side, so that a way back lies beside it.
      const at = (along: number, aside = 0): Pixel => [
        x + ahead * along - down * (aside + scale * 0.05),
        y + down * along + ahead * (aside + scale * 0.05),
      ];
      const [tip, head, path] = [length - scale * 0.2, scale * 0.17, new Path2D()];
      for (const start of [at(scale * 0.25), at(tip - head, head * 0.6), at(tip - head, -head * 0.6)]) {
        path.moveTo(...start);
        path.lineTo(...at(tip));
      }
      this.stroke(path, Math.max(scale * 0.06, 2));
      return at(length * 0.45);
    });
    badges.forEach((centre, index) => this.badge(centre, Math.max(scale * 0.15, 7), String(index + 1)));
  }

  /** Snapped to the screen's pixels, so that neighbours leave no seam. */
  private fill(square: Point, colour: string, [columns, rows]: Pixel = [1, 1]): void {
    const [[x, y], { scale }] = [this.camera.corner(square), this.camera];
    const snapped = (place: number): number => Math.round(place * devicePixelRatio) / devicePixelRatio;
    const [width, height] = [
      snapped(x + columns * scale) - snapped(x),
      snapped(y + rows * scale) - snapped(y),
    ];
    Object.assign(this.pen, { fillStyle: colour }).fillRect(
      snapped(x),
      snapped(y),
      Math.max(width, 2),
      Math.max(height, 2),
    );
  }

  private figure(figure: Figure, [x, y]: Pixel, size: number): void {
    const image = figureImage(figure);
    if (!image.complete) image.addEventListener("load", this.redraw, { once: true });
    else if (this.camera.isInView([x, y], size))
      this.pen.drawImage(image, x - size / 2, y - size / 2, size, size);
  }

  private stroke(path: Path2D, width: number): void {
    Object.assign(this.pen, { strokeStyle: "#ffffffb0", lineWidth: width + 2 }).stroke(path);
    Object.assign(this.pen, { strokeStyle: LINE, lineWidth: width }).stroke(path);
  }

  private disc(centre: Pixel, radius: number, colour: string): void {
    Object.assign(this.pen, { fillStyle: colour }).fill(circle(centre, radius));
  }

  private ring(centre: Pixel, radius: number, width: number, colour: string): void {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).stroke(circle(centre, radius));
  }

  private badge(centre: Pixel, radius: number, number: string, colour = LINE): void {
    this.disc(centre, radius + 1, "#fff");
    this.disc(centre, radius, colour);
    if (number.length <= 4)
      this.text(number, centre, radius * Math.min(1.15, 2.5 / number.length), "#fff", "center");
  }

  private text(
    text: string,
    [x, y]: Pixel,
    size: number,
    colour: string,
    align: CanvasTextAlign,
    weight = 600,
  ): void {
    const font = `${weight} ${size}px system-ui, sans-serif`;
    Object.assign(this.pen, { font, fillStyle: colour, textAlign: align }).fillText(text, x, y + size * 0.36);
  }
}

function circle(centre: Pixel, radius: number): Path2D {
  const path = new Path2D();
  path.arc(...centre, radius, 0, 2 * Math.PI);
  return path;
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser cannot draw");
  return pen;
}
