/**
 * A link that is cut short may still be a link, to other rules or to the solution. So a pupil's link
 * begins with a checksum of what it asks, as the value of `pupil`.
 */

import * as link from "./link";
import { GOALS } from "./puzzles/goal";

/** Others may be added on the way, by a chat program or by the pupil's own choices. */
const SEALED = [
  ...Object.keys(GOALS),
  ..."fen set rules no-capture both-sides alternate circe promote by define problem".split(" "),
];

/** FNV-1a, in 32 bits. */
const OFFSET_BASIS = 0x811c9dc5;
const PRIME = 0x01000193;
const DIGITS = 8;

/** The members that say what is asked. */
export const taskOf = (query: string): [string, string][] =>
  [...link.read(query)].filter(([name]) => SEALED.includes(name));

function checksum(query: string): string {
  const pairs = taskOf(query);
  let hash = OFFSET_BASIS;
  for (const byte of new TextEncoder().encode(pairs.map(String).sort().join("&"))) {
    hash = Math.imul(hash ^ byte, PRIME);
  }
  return (hash >>> 0).toString(16).padStart(DIGITS, "0");
}

export function addressForPupil(query: string): string {
  return link.address(`pupil=${checksum(query)}&${query}`);
}

/** With no checksum, as people type it, `pupil` says only that there must be something to do. */
export function isCutShort(): boolean {
  const seal = link.get("pupil").toLowerCase();
  if (seal.length === DIGITS) return seal !== checksum(link.query());
  return link.has("pupil") && !["fen", "set", "bug", "problem"].some(link.has);
}
