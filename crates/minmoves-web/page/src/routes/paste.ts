/** Makes a grid the board, in any form that the command reads. */

import * as link from "../link";
import { loadExtras } from "../modules";
import type { PastedGrid } from "../shapes";
import { messageOf } from "../words";
import { BARE, RouteState } from "./state";

/** No grid that the page can show needs more. */
const MOST_BYTES = 64 << 20;

/** `format` has the command's options for reading it. Fails with the cause. */
export async function takeGrid(source: Blob, format: Record<string, string>): Promise<void> {
  if (source.size > MOST_BYTES) throw new Error("the file is larger than 64 MiB");
  const bytes = new Uint8Array(await source.arrayBuffer());
  const { readGrid } = await loadExtras().catch((error) => {
    throw new Error(`the reader could not be downloaded (${messageOf(error)}); try again`);
  });
  const grid: PastedGrid = JSON.parse(readGrid(bytes, link.written(Object.entries(format))));

  const [width = 1, height = 1] = grid.size.split(",").map(Number);
  const changes = { ...BARE, board: width === height ? `${width}` : `${width}x${height}` };
  const empty = new RouteState(link.query(changes));
  let { from, to, notes } = grid;
  // Contests mean these corners by a grid with no marks. For any other end, the page asks.
  const corners = ["0,0", `${width - 1},${height - 1}`];
  if (from.length + to.length === 0 && !corners.some((corner) => grid.obstacles.includes(corner))) {
    [from, to] = [corners.slice(0, 1), corners.slice(1)];
    notes = [...notes, "the grid marks no ends, so they are its first and its last corner"];
  }
  const ends = { from: empty.listed(from), to: empty.listed(to) };
  const rule = grid.avoidsCorners ? "avoid" : null;
  const board = empty.withObstacles(grid.obstacles);
  link.change({ ...changes, ...ends, ...board, corners: rule, ask: "" }, { notes, shelved: [] });
}
