/** The route question that a link describes, and the members that write its board. */

import { RouteScene, mazeOf } from "../../wasm/engine.js";
import { isFence } from "../board/fences";
import * as link from "../link";
import type { RouteSetting } from "../shapes";
import { lastOf } from "../ui/hooks";

/** More walls or fences than this are written as a picture, which is far shorter than their names. */
const MOST_NAMED = 60;
/** The engine's `MAX_MAZE_SQUARES`. */
const MOST_FENCED_SQUARES = 1 << 20;

export type End = "from" | "to";

/** The members of a link with nothing on its board. */
export const BARE: link.Changes = {
  from: null,
  to: null,
  walls: null,
  maze: null,
  fences: null,
  lines: null,
};

export class RouteState {
  readonly scene: RouteScene;
  readonly setting: RouteSetting;
  readonly walls: string[];
  readonly fences: string[];
  readonly width: number;
  readonly height: number;

  constructor(query: string) {
    this.scene = new RouteScene(query);
    this.setting = JSON.parse(this.scene.describe());
    this.walls = this.setting.obstacles.filter((obstacle) => !isFence(obstacle));
    this.fences = this.setting.obstacles.filter(isFence);
    [this.width = Infinity, this.height = Infinity] =
      this.setting.size?.split(",").map(Number) ?? [];
  }

  /** Of a square, or a fence. */
  name(place: string): string {
    return place
      .split("/")
      .map((square) => this.scene.names(square)[0] ?? square)
      .join("/");
  }

  /** As a member of the link has them. */
  listed(places: string[]): string | null {
    return (
      places
        .map((place) => this.name(place))
        .sort()
        .join(" ") || null
    );
  }

  /** As the Board field has it. */
  sizeText(): string {
    const [width, height] = this.setting.size?.split(",") ?? [];
    if (width === undefined) return "inf";
    return width === height ? width : `${width}x${height}`;
  }

  takesFences(): boolean {
    return this.width * this.height <= MOST_FENCED_SQUARES;
  }

  /** The changes that give this board these walls and fences. */
  withObstacles(obstacles: string[]): link.Changes {
    const walls = obstacles.filter((obstacle) => !isFence(obstacle));
    return { ...this.withWalls(walls), ...this.withFences(obstacles.filter(isFence)) };
  }

  private withWalls(walls: string[]): link.Changes {
    const pixels = (): Uint32Array => Uint32Array.from(walls.join().split(","), Number);
    const maze = walls.length > MOST_NAMED && mazeOf(this.width, this.height, pixels());
    if (maze) return { maze, board: null, walls: null };
    const changes = { maze: null, walls: this.listed(walls) };
    return link.has("maze") ? { ...changes, board: this.sizeText() } : changes;
  }

  /** `fences.rs` says how the picture is laid out. */
  private withFences(fences: string[]): link.Changes {
    if (fences.length <= MOST_NAMED) return { lines: null, fences: this.listed(fences) };
    const pixels = fences.flatMap((fence) => {
      const [x = 0, y = 0, otherX] = fence.split(/[,/]/).map(Number);
      return [x, x === otherX ? y + this.height : y];
    });
    const lines = mazeOf(this.width, 2 * this.height, Uint32Array.from(pixels));
    return { lines: lines ?? null, fences: null };
  }
}

const stateOf = lastOf((query) => new RouteState(query));

export const routeState = (): RouteState => stateOf(link.query());

/** What a pasted grid has not said. With `ask` in the link, nothing is assumed in its place. */
export function isAsked(name: End | "piece"): boolean {
  return link.has("ask") && !link.get(name) && !(name === "piece" && link.get("steps"));
}

export function squaresOfEnd(end: End): string[] {
  return isAsked(end) ? [] : routeState().setting[end];
}
