/** The pictures that the board is made of: pieces, and fields of colour. */

import { figureSvg } from "../../wasm/engine.js";
import type { Field, Figure } from "../shapes";
import { svgAddress } from "../words";

type Ramp = [red: number, green: number, blue: number][];

/** From near to far. It darkens steadily, and stays light enough for dark marks. */
const RAMP: Ramp = [
  [253, 244, 205],
  [196, 228, 184],
  [136, 199, 196],
  [116, 157, 208],
];

/** For the search from the target. */
export const OTHER_RAMP: Ramp = [
  [252, 214, 222],
  [214, 140, 190],
];

export const RAMP_CSS = `linear-gradient(to right, ${RAMP.map((colour) => `rgb(${colour.join(" ")})`).join()})`;

const SHADES = 256;
/** Red, green, blue and opacity. */
const CHANNELS = 4;
const OPAQUE = 255;

const figures = new Map<string, HTMLImageElement>();
const fields = new WeakMap<Field, OffscreenCanvas>();
const wallImages = new WeakMap<string[], OffscreenCanvas>();

export function figureImage({ letter, isDefined }: Figure): HTMLImageElement {
  const key = `${letter}${isDefined}`;
  const image =
    figures.get(key) ??
    Object.assign(new Image(), { src: svgAddress(figureSvg(letter, isDefined)), alt: "" });
  figures.set(key, image);
  return image;
}

/** The ramp's colours and the blends between them, a word each. */
function rampShades(ramp: Ramp): Uint32Array {
  const bytes = new Uint8Array(CHANNELS * SHADES);
  for (let shade = 0; shade < SHADES; shade++) {
    const place = (shade / SHADES) * (ramp.length - 1);
    for (let channel = 0; channel < CHANNELS; channel++) {
      const before = ramp[Math.floor(place)]?.[channel] ?? OPAQUE;
      const after = ramp[Math.floor(place) + 1]?.[channel] ?? OPAQUE;
      bytes[CHANNELS * shade + channel] = before + (after - before) * (place % 1);
    }
  }
  return new Uint32Array(bytes.buffer);
}

/** A pixel a square. */
export function fieldImage(field: Field, ramp = RAMP): OffscreenCanvas {
  const known = fields.get(field);
  if (known) return known;
  const pixels = new ImageData(field.width, field.values.length / field.width);
  // A word a pixel, so that one write sets all its channels.
  const words = new Uint32Array(pixels.data.buffer);
  const shades = rampShades(ramp);
  const shadesPerValue = (SHADES - 1) / Math.max(field.top, 1);
  field.values.forEach((value, index) => {
    if (value >= 0) words[index] = shades[Math.floor(value * shadesPerValue)] ?? 0;
  });
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  fields.set(field, canvas);
  return canvas;
}

/** A pixel a square, for a board with too many walls to draw one by one. */
export function wallImage(size: string, walls: string[], colour: string): OffscreenCanvas {
  const known = wallImages.get(walls);
  if (known) return known;
  const [width = 1, height = 1] = size.split(",").map(Number);
  const pixels = new ImageData(width, height);
  for (const wall of walls) {
    const [x = 0, y = 0] = wall.split(",").map(Number);
    pixels.data[CHANNELS * (y * width + x) + CHANNELS - 1] = OPAQUE;
  }
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.putImageData(pixels, 0, 0);
    pen.globalCompositeOperation = "source-in";
    pen.fillStyle = colour;
    pen.fillRect(0, 0, width, height);
  }
  wallImages.set(walls, canvas);
  return canvas;
}

const PIECE_NAMES: Record<string, string> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
  P: "pawn",
};

export function figureName(letter: string): string {
  const capital = letter.toUpperCase();
  return letter === "@"
    ? "Star"
    : `${letter === capital ? "White" : "Black"} ${PIECE_NAMES[capital] ?? capital}`;
}
