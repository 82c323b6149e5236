/** The state of the page: its address, and a little more that the browser's history keeps with it. */

/** `""` is a flag, and `null` takes a member away. */
export type Changes = Record<string, string | null>;

/** What is not worth sending to anyone. Back, Forward and a reload bring it back all the same. */
export interface Aside {
  /** The walls and fences that lie off the board. They come back when it grows. */
  shelved?: string[];
  /** What there was to say of a pasted grid. */
  notes?: string[];
  /** A player's moves, such as "a1b3". */
  moves?: string[];
  /** Which route, which move of a solution, or which visit of a search is shown. */
  step?: number;
}

/** Browsers refuse to rewrite the address many times a second. */
const WRITE_MILLISECONDS = 350;

/**
 * A longer member stands after "#", as a whole file does. That part is not sent to the host, which
 * may refuse a long address.
 */
const LONGEST_SENT = 1000;
const FILES = ["problem", "code"];

/** A pupil's link ends in this flag, which takes the full stop of the sentence that it stands in. */
const END = "end";

let members = new URLSearchParams();
let membersText = "";
let kept: Aside = {};
let listener = (): void => {};
let timer: number | undefined;
/** All changes of one drag are one step for the back button. */
let drag: "none" | "begun" | "changed" = "none";

/** How often the state has changed, and how often of those the page has gone to another question. */
export const counts = { changes: 0, visits: 0 };

export function read(address: string): URLSearchParams {
  // Chat programs and spreadsheets change the case, and Python spells options with underscores.
  const plain = (name: string): string =>
    name
      .toLowerCase()
      .replace(/[^a-z0-9]+$/, "")
      .replaceAll("_", "-");
  const pairs = [...new URLSearchParams(address.replace("#", "&"))];
  const named = pairs.map(([name, value]) => [plain(name), value]);
  return new URLSearchParams(named.filter(([name]) => name && name !== END));
}

function escaped(text: string): string {
  const percent = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return (
    encodeURIComponent(text)
      // A chat program would end the link at these, or take them for emphasis.
      .replace(/[*()!'~]/g, percent)
      .replace(/%2C|%2F/g, decodeURIComponent)
      .replaceAll("%20", "+")
  );
}

/** A query that is as readable as it may be. */
export function written(pairs: Iterable<[string, string]>): string {
  return [...pairs]
    .map(([name, value]) => escaped(name) + (value && `=${escaped(value)}`))
    .join("&");
}

export const has = (name: string): boolean => members.has(name);
export const get = (name: string): string => members.getAll(name).join(" ");
export const aside = (): Aside => kept;

/** The query, as it would be after `changes`. */
export function query(changes?: Changes): string {
  if (!changes) return membersText;
  const changed = new URLSearchParams(members);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) changed.delete(name);
    else changed.set(name, value);
  }
  return written(changed);
}

/** Whether the page is at this query, however that is escaped. */
export function isAt(other: string): boolean {
  return written(read(other)) === query();
}

/** The whole address of a query. */
export function address(of: string): string {
  const pairs = read(of);
  const isSent = ([name, value]: [string, string]): boolean =>
    !FILES.includes(name) && value.length <= LONGEST_SENT;
  const sent = [...pairs].filter(isSent);
  const unsent = [...pairs].filter((pair) => !isSent(pair));
  if (pairs.get("pupil")) (unsent.length > 0 ? unsent : sent).push([END, ""]);
  const url = new URL(location.href);
  url.search = written(sent);
  url.hash = written(unsent);
  return url.href;
}

function take(next: string, beside: Aside): void {
  members = read(next);
  membersText = written(members);
  kept = beside;
  counts.changes++;
}

function write(): void {
  clearTimeout(timer);
  timer = undefined;
  history.replaceState(kept, "", address(query()));
}

function writeSoon(): void {
  timer ??= setTimeout(write, WRITE_MILLISECONDS);
}

/** Writes what has changed since the last write. */
export function flush(): void {
  if (timer !== undefined) write();
}

export function beginDrag(): void {
  drag = "begun";
}

export function endDrag(): void {
  flush();
  drag = "none";
}

/** An edit. Of what is aside, only the shelf outlasts it. */
export function change(changes: Changes, beside: Aside = {}): void {
  visit(query(changes), { shelved: kept.shelved, ...beside });
}

/** Goes to another state, from which the back button returns. */
export function visit(next: string, beside: Aside = {}): void {
  const isStep = drag !== "changed" && !isAt(next);
  if (isStep) flush();
  take(next, beside);
  counts.visits++;
  if (isStep) history.pushState(kept, "", address(query()));
  else if (drag === "none") write();
  else writeSoon();
  if (isStep && drag === "begun") drag = "changed";
  listener();
}

/** Changes the state with no step for the back button. */
export function amend(changes: Changes, beside: Aside = {}): void {
  take(query(changes), { ...kept, ...beside });
  write();
  listener();
}

/** Shows another step. This may be called at each frame of a film. */
export function stepTo(step: number): void {
  take(query(), { ...kept, step });
  if (timer === undefined) write();
  writeSoon();
  listener();
}

export function watch(onChange: () => void): void {
  const arrive = (): void => {
    clearTimeout(timer);
    timer = undefined;
    take(location.search + location.hash, history.state ?? {});
    counts.visits++;
  };
  arrive();
  listener = onChange;
  onbeforeunload = flush;
  onpopstate = () => {
    arrive();
    listener();
  };
}
