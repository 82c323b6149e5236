/** The state of the page, which is its address. */

/** `""` is a flag, and `null` takes a member away. */
export type Changes = Record<string, string | null>;

/** Browsers refuse to rewrite the address many times a second. */
const WRITE_MILLISECONDS = 350;

/** Changes closer together than this are one step for the back button. */
const STEP_MILLISECONDS = 700;

let lastChange = -Infinity;
let members = read(location.search);
let listener = (): void => {};
let lastWrite = -Infinity;
let timer: number | undefined;

function read(search: string): URLSearchParams {
  // Chat programs and spreadsheets change the case, and Python spells options with underscores.
  const tidy = ([name, value]: [string, string]): string[] => [
    name.toLowerCase().replaceAll("_", "-"),
    value,
  ];
  return new URLSearchParams([...new URLSearchParams(search)].map(tidy));
}

/** As readable as an address may be. */
export function written(pairs: Iterable<[string, string]>): string {
  const escaped = (text: string): string =>
    encodeURIComponent(text)
      .replace(/%2C|%2F|%40/g, decodeURIComponent)
      .replaceAll("%20", "+");
  return [...pairs].map(([name, value]) => escaped(name) + (value && `=${escaped(value)}`)).join("&");
}

export const has = (name: string): boolean => members.has(name);
export const get = (name: string): string => members.getAll(name).join(" ");

/** The query, as it would be after `changes`. */
export function query(changes: Changes = {}): string {
  const changed = new URLSearchParams(members);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) changed.delete(name);
    else changed.set(name, value);
  }
  return written(changed);
}

function write(): void {
  clearTimeout(timer);
  lastWrite = performance.now();
  history.replaceState(null, "", query() ? `?${query()}` : location.pathname);
}

export function change(changes: Changes): void {
  if (performance.now() - lastChange > STEP_MILLISECONDS) history.pushState(null, "");
  lastChange = performance.now();
  members = read(query(changes));
  clearTimeout(timer);
  const wait = lastWrite + WRITE_MILLISECONDS - performance.now();
  if (wait <= 0) write();
  else timer = setTimeout(write, wait);
  listener();
}

/** Goes to another view, from which the back button returns. */
export function visit(search: string): void {
  write();
  history.pushState(null, "");
  lastChange = -Infinity;
  members = read(search);
  write();
  listener();
}

export function watch(onChange: () => void): void {
  listener = onChange;
  onpopstate = () => {
    clearTimeout(timer);
    lastChange = -Infinity;
    members = read(location.search);
    listener();
  };
  listener();
}
