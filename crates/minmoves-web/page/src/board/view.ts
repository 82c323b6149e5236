/** The canvas of the board: its view, and what pointers and keys do to it. */

import * as link from "../link";
import type { Actions } from "./actions";
import { Camera, type Pixel, type Point, apart, moved, point } from "./camera";
import { DOWN, RIGHT, fenceAt, fenceBeside } from "./fences";
import { figureName } from "./images";
import { paint } from "./painter";
import { Pen } from "./pen";
import type { Hand, Scene } from "./scene";
import { CLICK_PIXELS, type Drag, beginStroke } from "./stroke";

const ARROWS: Record<string, Pixel> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/**
 * A board with a longer side has zoom buttons, and one with a much longer side opens on the route.
 */
const FIXED_SIDE = 16n;
const WHOLE_SIDE = 40n;
/** Room for the labels, and for a piece that is drawn larger than its square. */
const MARGIN_PIXELS = 20;
/** On squares smaller than this, a piece can be picked up from so many pixels away. */
const TINY_SQUARE_PIXELS = 24;
const GRAB_PIXELS = 15;
/** How much a wheel zooms for each line, or each pixel, that it would scroll. */
const ZOOM_PER_LINE = 0.06;
const ZOOM_PER_PIXEL = 0.002;

const hasSidesUpTo = (size: string | null, side: bigint): boolean =>
  size !== null && point(size).every((length) => length <= side);

export const isFixed = (size: string | null): boolean => hasSidesUpTo(size, FIXED_SIDE);

export class BoardView {
  private readonly camera = new Camera();
  private readonly pen: Pen;
  private readonly pointers = new Map<number, Pixel>();
  private scene?: Scene;
  private actions?: Actions;
  private hand: Hand = {};
  private drag?: Drag;
  private isDue = false;

  /** `tell` gets what a screen reader should say. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly tell: (words: string) => void,
  ) {
    const { camera } = this;
    this.pen = new Pen(canvas, camera, () => this.redraw());
    new ResizeObserver(() => this.redraw()).observe(canvas);
    canvas.onpointerdown = (event) => this.press(event);
    canvas.onpointermove = (event) => this.slide(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.release(event);
    canvas.onkeydown = (event) => this.type(event);
    canvas.onfocus = canvas.onblur = () => this.redraw();
    canvas.onwheel = (event) => {
      if (this.scene && isFixed(this.scene.size)) return;
      event.preventDefault();
      const rate = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? ZOOM_PER_PIXEL : ZOOM_PER_LINE;
      this.zoom(Math.exp(-event.deltaY * rate), this.pixelOf(event));
    };
    camera.resize(640);
  }

  show(scene: Scene, actions: Actions): void {
    const isNew = scene.size !== this.scene?.size;
    const hasOtherEnds = String(this.ends(scene)) !== String(this.scene && this.ends(this.scene));
    const hasOtherFrame = String(scene.frame) !== String(this.scene?.frame);
    this.scene = scene;
    this.actions = actions;
    if (isNew) {
      this.hand = {};
      this.camera.setBoard(scene.size);
      this.camera.margin = isFixed(scene.size) ? 0 : MARGIN_PIXELS;
    }
    const isTyped = !this.drag && document.activeElement !== this.canvas;
    if (isNew || hasOtherFrame || (hasOtherEnds && isTyped)) this.fit();
    this.redraw();
  }

  /** A piece that is being dragged stays in the hand. */
  putDown(): void {
    if (!this.hand.carriedTo) this.hand.held = undefined;
  }

  private redraw(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      if (!this.scene || this.canvas.clientWidth === 0) return;
      this.camera.resize(this.canvas.clientWidth);
      const cursor = this.canvas.matches(":focus-visible") ? this.cursor() : undefined;
      paint(this.pen, this.scene, { ...this.hand, cursor });
    });
  }

  /** The square under a pointer, if there is one. */
  squareUnder(event: MouseEvent): string | undefined {
    return this.camera.shownSquareAt(this.pixelOf(event));
  }

  private ends(scene: Scene): Point[] {
    return [scene.figures[0]?.square ?? "0,0", scene.targets[0] ?? "0,0"].map(point);
  }

  fit(): void {
    const { camera, scene } = this;
    const isWhole = hasSidesUpTo(scene?.size ?? null, WHOLE_SIDE);
    const corners = scene?.frame?.map(point) ?? (scene && !isWhole ? this.ends(scene) : []);
    const [one = camera.low, other = camera.high] = corners;
    const room = isWhole ? 2 : scene?.frame ? 1.1 : 1.3;
    camera.frame(one, other, room, Number(FIXED_SIDE));
    this.redraw();
  }

  zoom(factor: number, about?: Pixel): void {
    const { camera } = this;
    // Without a pointer, zoom toward the keyboard's square, which starts on the piece.
    const cursor = camera.middle(this.cursor());
    const middle: Pixel = [camera.side / 2, camera.side / 2];
    camera.zoom(factor, about ?? (camera.isInView(cursor) ? cursor : middle));
    this.redraw();
  }

  private cursor(): Point {
    return this.camera.nearestOnBoard(
      this.hand.cursor ?? point(this.scene?.figures[0]?.square ?? "0,0"),
    );
  }

  private pixelOf(event: MouseEvent): Pixel {
    const box = this.canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  /**
   * Where squares are tiny, a piece is drawn larger than its square, and can be picked up anywhere.
   */
  private grabbedAt(pixel: Pixel): string | undefined {
    const isNear = (square: string): boolean =>
      apart(this.camera.middle(point(square)), pixel) < GRAB_PIXELS;
    const near =
      this.camera.scale < TINY_SQUARE_PIXELS && this.scene
        ? this.ends(this.scene).map(String).filter(isNear)
        : [];
    return [this.camera.shownSquareAt(pixel), ...near].find(
      (square) => square !== undefined && this.actions?.grabs(square),
    );
  }

  /** What Enter does, and a click. */
  private choose(square: string): void {
    const { held } = this.hand;
    const grabs = held !== square && !this.actions?.onlyDrags && this.actions?.grabs(square);
    this.hand.held = grabs ? square : undefined;
    if (grabs || held === square) return;
    if (held) this.actions?.drop(held, square);
    else this.actions?.click?.(square);
  }

  private press(event: PointerEvent): void {
    if (event.button > 0) return;
    const start = this.pixelOf(event);
    // What was typed in a field comes before this press.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, start);
    if (this.pointers.size > 1) {
      // A second finger turns the drag into a pinch.
      this.drag = undefined;
      this.hand = {};
    } else {
      link.beginDrag();
      this.drag = this.beginDrag(start, event.pointerType === "touch");
    }
    this.redraw();
  }

  private beginDrag(start: Pixel, isFinger: boolean): Drag {
    const grabbed = this.grabbedAt(start);
    if (grabbed !== undefined) return this.carry(start, grabbed, true);
    const square = this.camera.shownSquareAt(start);
    const placeAt = (pixel: Pixel): string | undefined =>
      this.actions?.paintsFences ? fenceAt(this.camera, pixel) : this.camera.shownSquareAt(pixel);
    const brush = square && this.actions?.brush?.(placeAt(start) ?? "");
    if (brush) return beginStroke({ start, isFinger, brush, placeAt, scale: this.camera.scale });
    return this.carry(start, square, false);
  }

  /** Carries a piece, or else pans. Either is a click if it goes nowhere, or only slips. */
  private carry(start: Pixel, square: string | undefined, isPiece: boolean): Drag {
    const pans = !isPiece && !isFixed(this.scene?.size ?? null);
    let hasMoved = false;
    let isClick = true;
    let held = square;
    const before = this.hand;
    const move = (to: Pixel, from: Pixel): void => {
      hasMoved ||= apart(start, to) > CLICK_PIXELS;
      if (!hasMoved) return;
      const over = this.camera.shownSquareAt(to);
      if (pans || over !== square) isClick = false;
      if (!isPiece) return this.camera.pan([to[0] - from[0], to[1] - from[1]]);
      if (this.actions?.isLive && held && over && over !== held && !this.actions.grabs(over)) {
        this.actions.drop(held, over);
        if (this.actions.grabs(over)) held = over;
      }
      this.hand = { held, carriedTo: to };
    };
    const end = (at: Pixel): void => {
      this.hand = isClick ? before : {};
      if (isClick) return square === undefined ? undefined : this.choose(square);
      if (isPiece && held && !this.actions?.isLive && this.camera.shownSquareAt(at) !== held) {
        this.actions?.drop(held, this.camera.shownSquareAt(at));
      }
    };
    return { move, end };
  }

  private slide(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    const to = this.pixelOf(event);
    this.canvas.style.cursor = this.hand.carriedTo ? "grabbing" : this.grabbedAt(to) ? "grab" : "";
    if (!from) return;
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.zoom(apart(other, to) / Math.max(apart(other, from), 1), other);
    else this.drag?.move(to, from);
    this.redraw();
  }

  private release(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) return;
    if (event.type === "pointerup") this.drag?.end(this.pixelOf(event));
    this.drag = this.hand.carriedTo = undefined;
    link.endDrag();
    this.redraw();
  }

  private type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { camera } = this;
    const key = event.key;
    const arrow = ARROWS[event.key];
    const stride = event.shiftKey ? 10n : 1n;
    const cursor = camera.nearestOnBoard(moved(this.cursor(), arrow ?? [0, 0], stride));
    this.hand.cursor = cursor;
    if (arrow || key === " ") event.preventDefault();
    if (arrow && !camera.isInView(camera.middle(cursor), -camera.scale / 2)) {
      camera.frame(cursor, cursor, 1, camera.side / camera.scale);
    }
    if (key === "Enter" || key === " ") this.choose(String(cursor));
    else if (key === "Escape") this.hand.held = undefined;
    else if ("+=-".includes(key)) this.zoom(key === "-" ? 0.5 : 2);
    else this.actions?.key?.(key, String(cursor));
    this.announce(String(cursor));
    this.redraw();
  }

  private announce(square: string): void {
    const { scene } = this;
    const letter = scene?.figures.find((figure) => figure.square === square)?.letter;
    const words = [
      scene?.names?.(square)[0],
      letter && figureName(letter),
      scene?.walls.includes(square) && "wall",
      scene?.fences?.includes(fenceBeside(square, RIGHT)) && "fence on the right",
      scene?.fences?.includes(fenceBeside(square, DOWN)) && "fence below",
      scene?.targets.includes(square) && "target",
      this.hand.held === square && "picked up",
    ];
    this.tell(words.filter(Boolean).join(", "));
  }
}
