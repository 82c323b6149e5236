/** What the board's tools and keys do to a route question. */

import type { Actions } from "../board/actions";
import { point } from "../board/camera";
import { DOWN, RIGHT, fenceBeside } from "../board/fences";
import * as link from "../link";
import { type End, isAsked, routeState, squaresOfEnd } from "./state";

export type Tool = "move" | "wall" | "fence";

export const KEYS =
  "S, T and W put the start, the target or a wall there, and R and B a fence on its right or below it. + and − zoom.";

export function actionsOf(tool: Tool): Actions {
  const usualKey = tool === "wall" ? "w" : isAsked("from") ? "s" : "t";
  return {
    isLive: true,
    paintsFences: tool === "fence",
    grabs: (square) => tool !== "fence" && isEnd(square),
    drop,
    click: (square) => key(tool === "fence" ? "r" : usualKey, square),
    brush(first) {
      const erases = isObstacle(first);
      return tool === "move" ? undefined : (places) => setObstacles(places, !erases);
    },
    key,
  };
}

/** Of a square, or of both sides of a fence. */
export function isOnBoard(place: string, size: string | null): boolean {
  if (size === null) return true;
  const [width, height] = point(size);
  const sides = place.split("/").map(point);
  return sides.every(([x, y]) => x >= 0n && y >= 0n && x < width && y < height);
}

const isEnd = (square: string): boolean =>
  squaresOfEnd("from").includes(square) || squaresOfEnd("to").includes(square);

const isObstacle = (place: string): boolean => routeState().setting.obstacles.includes(place);

function drop(from: string, to: string | undefined): void {
  const end = squaresOfEnd("from").includes(from) ? "from" : "to";
  if (to) {
    placeEnd(
      end,
      to,
      squaresOfEnd(end).filter((square) => square !== from),
    );
  }
}

function key(key: string, square: string): void {
  const flip = (place: string): void => setObstacles([place], !isObstacle(place));
  if (/^s$/i.test(key)) placeEnd("from", square);
  if (/^t$/i.test(key)) placeEnd("to", square);
  if (/^w$/i.test(key)) flip(square);
  if (/^[rb]$/i.test(key) && routeState().takesFences()) {
    const fence = fenceBeside(square, /r/i.test(key) ? RIGHT : DOWN);
    if (isOnBoard(fence, routeState().setting.size)) flip(fence);
  }
}

function placeEnd(end: End, square: string, others: string[] = []): void {
  const state = routeState();
  const ends = { from: state.listed(squaresOfEnd("from")), to: state.listed(squaresOfEnd("to")) };
  if (!isObstacle(square)) link.change({ ...ends, [end]: state.listed([square, ...others]) });
}

function setObstacles(places: string[], areThere: boolean): void {
  const state = routeState();
  const obstacles = new Set(state.setting.obstacles);
  for (const place of places) {
    if (!areThere) obstacles.delete(place);
    else if (!isEnd(place)) obstacles.add(place);
  }
  if (obstacles.size === state.setting.obstacles.length) return;
  link.change(state.withObstacles([...obstacles]));
}
