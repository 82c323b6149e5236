/** State that is no part of the page's own: what passes with the next change, and what is loaded. */

import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { RefObject } from "preact";

import * as link from "../link";
import { messageOf } from "../words";

export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return () => redraw(undefined);
}

/** Such as a refusal. It is forgotten as soon as the page's state changes. */
export function usePassing<T>(): [T | undefined, (value: T | undefined) => void] {
  const [kept, keep] = useState<{ value: T | undefined; changes: number } | undefined>(undefined);
  const value = kept?.changes === link.counts.changes ? kept.value : undefined;
  return [value, (value) => keep({ value, changes: link.counts.changes })];
}

/** A part of the site that is downloaded on first use. */
export function useLoaded<T>(load: () => Promise<T>): { value?: T; failure?: string } {
  const [loaded, setLoaded] = useState<{ value?: T; failure?: string }>({});
  useLayoutEffect(() => {
    load().then(
      (value) => setLoaded({ value }),
      (error) => setLoaded({ failure: messageOf(error) }),
    );
  }, []);
  return loaded;
}

/** Scrolls an element into view whenever it has other `news`. A phone shows few cards at once. */
export function useInView<T extends HTMLElement>(news: unknown): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    if (news) element.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [news]);
  return element;
}

/** Keeps the last result, for what is slow to make and asked for at each redraw. */
export function lastOf<T>(make: (key: string) => T): (key: string) => T {
  let last: { key: string; value: T } | undefined;
  return (key) => {
    if (last?.key !== key) last = { key, value: make(key) };
    return last.value;
  };
}
