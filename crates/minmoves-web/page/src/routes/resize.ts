/** Gives the board another size, and loses nothing that was on it. */

import { moved, point } from "../board/camera";
import { isFence } from "../board/fences";
import * as link from "../link";
import type { Fault } from "../shapes";
import { isOnBoard } from "./actions";
import { BARE, type End, RouteState, isAsked, routeState } from "./state";

/** Returns why it cannot. The link then stays as it is, so the field can be mended. */
export function resize(board: string): Fault[] {
  const old = routeState();
  const empty = new RouteState(link.query({ ...BARE, board }));
  const faults = empty.setting.faults.filter(({ name }) => name === "board");
  if (faults.length > 0) return faults;

  const shift = rowsAddedAbove(old, empty);
  const shifted = (place: string): string =>
    place
      .split("/")
      .map((square) => moved(point(square), [0n, shift]))
      .join("/");
  const before = new Set([...old.setting.obstacles, ...(link.aside().shelved ?? [])]);
  const obstacles = [...before].map(shifted);
  const changes = { ...BARE, board: board || null, ...ends(old, empty, obstacles.length > 0) };
  const next = new RouteState(link.query(changes));
  const { size, from, to } = next.setting;
  const taken = [isAsked("from") ? [] : from, isAsked("to") ? [] : to].flat();
  const fits = (place: string): boolean =>
    isOnBoard(place, size) && (isFence(place) ? next.takesFences() : !taken.includes(place));
  const shelved = obstacles.filter((place) => !fits(place));
  link.change({ ...changes, ...next.withObstacles(obstacles.filter(fits)) }, { shelved });
  return [];
}

const isChessName = (name: string | null): boolean => /^[a-z]/i.test(name ?? "");

/** A board with names such as e4 grows upward, so that each square keeps its name. */
function rowsAddedAbove(old: RouteState, next: RouteState): bigint {
  const before = old.setting.size;
  const after = next.setting.size;
  const keepsNames = before && after && isChessName(old.listed(old.setting.from));
  return keepsNames ? point(after)[1] - point(before)[1] : 0n;
}

/** The ends stay as they were typed. Those of an untouched board go to the new corners. */
function ends(old: RouteState, next: RouteState, hasWalls: boolean): link.Changes {
  if (!link.get("from") && !link.get("to") && !hasWalls) return {};
  const isFaulty = (end: End): boolean => old.setting.faults.some(({ name }) => name === end);
  const onNext = (changes: link.Changes): RouteState =>
    new RouteState(link.query({ ...BARE, board: next.sizeText(), ...changes }));
  const kept = (end: End): string | null => {
    if (isAsked(end)) return null;
    const name = link.get(end) || old.listed(old.setting[end]);
    // The infinite board has no e4.
    if (next.setting.size === null && isChessName(name) && !isFaulty(end)) {
      return next.listed(old.setting[end]);
    }
    return link.get(end) || onNext({ [end]: name }).setting.faults.length === 0 ? name : null;
  };
  const to = kept("to");
  if (link.get("from") || link.has("ask") || !isFaulty("to")) return { from: kept("from"), to };
  // A target that was typed before its board: the piece starts in the far corner.
  const board = onNext({ to });
  return { from: board.name(farCorner(board)), to };
}

function farCorner({ setting: { size, to } }: RouteState): string {
  if (size === null) return "0,0";
  const far = (axis: 0 | 1): bigint =>
    2n * point(to[0] ?? "0,0")[axis] >= point(size)[axis] ? 0n : point(size)[axis] - 1n;
  return `${far(0)},${far(1)}`;
}
