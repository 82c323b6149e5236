/**
 * What the browser keeps between visits: the theme, drafts, and solved marks. Each is text under a
 * name.
 */

/** The number is the version of the format. */
const PREFIX = "minmoves 1 ";

/** A browser may forbid storage, or have none left. Then this lasts until the page is closed. */
const unsaved = new Map<string, string>();

let listener = (): void => {};

export function recall(name: string): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(name: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  // Not at once, as the rest of one edit may still be to come.
  queueMicrotask(listener);
}

/** `onChange` also hears of what another tab keeps. */
export function watchStorage(onChange: () => void): void {
  listener = onstorage = onChange;
}
