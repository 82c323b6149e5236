/** Painting squares or fences with a drag. */

import { type Pixel, apart, between } from "./camera";

/** What a pointer does from its press to its release. */
export interface Drag {
  move(to: Pixel, from: Pixel): void;
  end(at: Pixel): void;
}

/** A pointer that strays less than this has clicked. */
export const CLICK_PIXELS = 10;
/** The second finger of a pinch lands within this time of the first. */
const PINCH_MILLISECONDS = 150;

export interface Stroke {
  start: Pixel;
  isFinger: boolean;
  /** A square's side, in pixels. */
  scale: number;
  placeAt(pixel: Pixel): string | undefined;
  brush(places: string[]): void;
}

/** A finger paints only once it is clear that no second one is coming, to pinch. */
export function beginStroke(stroke: Stroke): Drag {
  const { start, isFinger } = stroke;
  const pressed = performance.now();
  let painted = start;
  const paintTo = (to: Pixel): void => {
    stroke.brush(placesBetween(stroke, painted, to));
    painted = to;
  };
  const move = (to: Pixel): void => {
    const isEarly = performance.now() - pressed < PINCH_MILLISECONDS;
    const mayPinch = isFinger && (isEarly || apart(start, to) < CLICK_PIXELS);
    if (!mayPinch) paintTo(to);
  };
  const end = (at: Pixel): void => {
    if (isFinger) paintTo(at);
  };
  move(start);
  return { move, end };
}

/** A quick pointer skips squares, so its line is sampled four times a square. */
function placesBetween({ scale, placeAt }: Stroke, from: Pixel, to: Pixel): string[] {
  const samples = Math.ceil(apart(from, to) / Math.max(scale / 4, 0.5)) + 1;
  const places = [];
  for (let index = 0; index <= samples; index++) {
    const place = placeAt(between(from, to, index / samples));
    if (place) places.push(place);
  }
  return places;
}
