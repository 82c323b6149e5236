/** Draws a scene, from the ground up. Sizes are shares of a square's side. */

import type { Move, Route } from "../shapes";
import { type Pixel, clamp, point } from "./camera";
import { paintGround } from "./ground";
import { BLUE, CHEQUERED, LABELLED, PURPLE, type Pen, RED, line } from "./pen";
import { clipped, stopsInView } from "./route";
import type { Hand, Hop, Scene } from "./scene";

/** A lone piece is drawn this large even where squares are tiny. */
const LEAST_PIECE_PIXELS = 30;
const FRONTIER = "#d9730d";
const BROKEN_WALL = "#f7c948";

export function paint(pen: Pen, scene: Scene, hand: Hand = {}): void {
  const { camera } = pen;
  pen.begin();
  paintGround(pen, scene);
  paintMarks(pen, scene, hand);
  if (scene.route) paintRoute(pen, scene.route);
  if (scene.hops) paintHops(pen, scene.hops);
  paintFigures(pen, scene, hand);
  const badges = (scene.arrows ?? []).map((move) => paintArrow(pen, move, BLUE));
  if (scene.reply) paintArrow(pen, scene.reply, RED);
  badges.forEach((centre, index) =>
    pen.badge(centre, Math.max(camera.scale * 0.15, 7), String(index + 1)),
  );
  if (hand.cursor) pen.outline(camera.middle(hand.cursor), Math.max(camera.scale - 4, 10), "#111");
}

function paintMarks(pen: Pen, scene: Scene, { held }: Hand): void {
  const { camera } = pen;
  const middle = (square: string): Pixel => camera.middle(point(square));
  for (const square of [scene.marked ?? [], held ?? []].flat()) {
    pen.fill(point(square), "#ffd64a99");
  }
  for (const square of scene.blamed ?? []) {
    pen.fill(point(square), "#e0402a70");
    pen.outline(middle(square), camera.scale - 3, RED);
  }
  const ringWidth = Math.max(camera.scale * 0.05, 1.5);
  for (const square of scene.frontier ?? []) {
    pen.ring(middle(square), camera.scale * 0.27, ringWidth, FRONTIER);
  }
  for (const square of scene.otherFrontier ?? []) {
    pen.ring(middle(square), camera.scale * 0.36, ringWidth, PURPLE);
  }
  // The numbers already show where the piece may go.
  const isNumbered = scene.field && scene.showsNumbers && camera.scale >= LABELLED;
  for (const dot of scene.dots?.(held) ?? []) {
    if (scene.isDiagram) pen.disc(middle(dot), Math.max(camera.scale * 0.24, 2.5), BLUE);
    else if (camera.scale >= CHEQUERED && !isNumbered) {
      pen.disc(middle(dot), camera.scale * 0.13, "#14553a73");
    }
  }
}

function paintFigures(pen: Pen, scene: Scene, { held, carriedTo }: Hand): void {
  const { camera } = pen;
  const isLone = !scene.isDiagram && scene.figures.length === 1;
  const size = isLone ? Math.max(camera.scale, LEAST_PIECE_PIXELS) : camera.scale;
  const middle = (square: string): Pixel => camera.middle(point(square));
  const inCorner = (square: string): Pixel => {
    const [x, y] = camera.corner(point(square));
    return [x + size * 0.83, y + size * 0.17];
  };
  for (const target of scene.targets) pen.ring(middle(target), size * 0.41, size * 0.075, RED);
  for (const figure of scene.figures) {
    const isCarried = figure.square === held && carriedTo;
    pen.figure(figure, isCarried ? carriedTo : middle(figure.square), size);
  }
  for (const figure of scene.wanted ?? []) {
    pen.disc(inCorner(figure.square), size * 0.15, "#fff");
    pen.ring(inCorner(figure.square), size * 0.15, size * 0.02, RED);
    pen.figure(figure, inCorner(figure.square), size * 0.25);
  }
  if (!scene.isInOrder || scene.targets.length === 1) return;
  for (const target of new Set(scene.targets)) {
    const turns = scene.targets.flatMap((other, index) => (other === target ? index + 1 : []));
    pen.badge(inCorner(target), size * 0.14, turns.join(), RED);
  }
}

function paintRoute(pen: Pen, route: Route): void {
  const { camera } = pen;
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
  for (const { to, isBreak } of route.expenses) if (isBreak) pen.fill(point(to), BROKEN_WALL);
  pen.stroke(path, routeWidth(pen));
  for (const { from, to } of route.expenses.filter(({ isSpecial }) => isSpecial)) {
    const part = clipped(camera.middle(point(from)), camera.middle(point(to)), camera.side);
    if (part) pen.stroke(line(...part), 1.6 * routeWidth(pen), PURPLE);
  }
  for (const { centre, made } of stops) if (made > 0n) paintStop(pen, centre, String(made));
}

const routeWidth = ({ camera }: Pen): number => clamp(camera.scale * 0.07, 2.5, 6);

function paintStop(pen: Pen, centre: Pixel, made: string): void {
  const { camera } = pen;
  if (camera.scale < LABELLED * 0.6 || !camera.isInView(centre, camera.scale)) return;
  pen.badge(centre, clamp(camera.scale * 0.25, 8, 20), made);
}

/** With the two axes, which are the mirrors. */
function paintHops(pen: Pen, hops: Hop[]): void {
  const { camera } = pen;
  const middle = (square: string): Pixel => camera.middle(point(square));
  const [x, y] = middle("0,0");
  pen.dashes([x, 0], [x, camera.side - camera.margin], 1, PURPLE);
  pen.dashes([camera.margin, y], [camera.side, y], 1, PURPLE);
  for (const { from, landed, to } of hops) {
    pen.stroke(line(middle(from), middle(landed)), routeWidth(pen));
    if (landed === to) continue;
    pen.dashes(middle(landed), middle(to), routeWidth(pen) * 0.8, PURPLE);
    pen.disc(middle(landed), routeWidth(pen) * 1.8, PURPLE);
  }
  hops.forEach(({ to }, index) => paintStop(pen, middle(to), String(index + 1)));
}

/** Returns the place for its number. */
function paintArrow(pen: Pen, { from, to }: Move, colour: string): Pixel {
  const { scale } = pen.camera;
  const [x, y] = pen.camera.middle(point(from));
  const [toX, toY] = pen.camera.middle(point(to));
  const length = Math.hypot(toX - x, toY - y);
  const right = (toX - x) / length;
  const down = (toY - y) / length;
  // A little to one side, so that a way back lies beside it.
  const at = (along: number, aside = 0): Pixel => [
    x + right * along - down * (aside + scale * 0.05),
    y + down * along + right * (aside + scale * 0.05),
  ];
  const tip = length - scale * 0.2;
  const head = scale * 0.17;
  const path = new Path2D();
  for (const start of [at(scale * 0.25), at(tip - head, head * 0.6), at(tip - head, -head * 0.6)]) {
    path.moveTo(...start);
    path.lineTo(...at(tip));
  }
  pen.stroke(path, Math.max(scale * 0.06, 2), colour);
  return at(length * 0.45);
}
