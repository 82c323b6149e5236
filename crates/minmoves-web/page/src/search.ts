/** Work in the worker. What it finds belongs to one question, and goes with it. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { Card } from "./shapes";
import { useRedraw } from "./ui/hooks";
import { counted, moves } from "./words";
import type { Jobs, Progress, Reply, Request } from "./worker";

export type Ask = <Name extends keyof Jobs>(
  name: Name,
  ...values: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

/** It tells `find` of each part as soon as it has that. */
export type Work<Found> = (ask: Ask, find: (part: Partial<Found>) => void) => Promise<void>;

/** Quick work shows nothing, so that dragging does not flicker. */
const QUIET_MILLISECONDS = 200;

let engine: WebAssembly.Module;
let worker: Worker | undefined;

export function searchWith(module: WebAssembly.Module): void {
  engine = module;
}

export class Search<Found> {
  phase: "quick" | "slow" | "done" | "stopped" | "failed";
  found: Partial<Found> = {};
  /** The puzzles that have been composed so far. */
  cards: Card[] = [];
  progress = "";
  atLeast = "0";
  failure = "";
  private timer?: number;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly work: Work<Found> | undefined,
    /** What was shown of the last question. It stays while the work is quick. */
    public earlier: Partial<Found>,
    private readonly redraw: () => void,
  ) {
    this.phase = work ? "quick" : "done";
    if (!work) this.earlier = {};
  }

  get isRunning(): boolean {
    return this.phase === "quick" || this.phase === "slow";
  }

  get shown(): Partial<Found> {
    return Object.keys(this.found).length > 0 ? this.found : this.earlier;
  }

  start(): void {
    if (!this.work) return;
    this.phase = "quick";
    this.cards = [];
    this.timer = setTimeout(() => this.enter("slow"), QUIET_MILLISECONDS);
    this.work(this.ask, this.find).then(
      () => this.enter("done"),
      (error: Error) => {
        this.failure = error.message;
        this.stop("failed");
      },
    );
  }

  /** The worker ends, so the work is left waiting for good, and nothing stale is found. */
  stop(phase: "stopped" | "failed" = "stopped"): void {
    if (!this.isRunning) return;
    worker?.terminate();
    worker = undefined;
    this.enter(phase);
  }

  resume(): void {
    this.start();
    this.enter("slow");
  }

  /** For a button that is pressed early: what `pick` gives, once it gives anything. */
  until<T>(pick: (found: Partial<Found>) => T | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const picked = pick(this.found);
        if (picked !== undefined) resolve(picked);
        else if (this.isRunning) this.waiting.push(look);
        else reject(new Error("it was not found"));
      };
      look();
    });
  }

  readonly find = (part: Partial<Found>): void => {
    this.found = { ...this.found, ...part };
    this.tell();
  };

  private enter(phase: typeof this.phase): void {
    clearTimeout(this.timer);
    this.phase = phase;
    this.earlier = {};
    this.tell();
  }

  private tell(): void {
    for (const look of this.waiting.splice(0)) look();
    this.redraw();
  }

  private readonly ask: Ask = (name, ...values) =>
    new Promise((resolve, reject) => {
      if (!this.isRunning) return;
      const own = (worker ??= new Worker(new URL("worker.js", import.meta.url), {
        type: "module",
      }));
      own.onerror = () => reject(new Error("the solver could not be loaded; reload the page"));
      own.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (own !== worker) return;
        if ("result" in data) return resolve(data.result as ReturnType<Jobs[typeof name]>);
        if ("error" in data) return reject(new Error(data.error));
        if ("card" in data) this.cards.push(data.card);
        else this.hear(name, data);
        this.redraw();
      };
      own.postMessage({ module: engine, name, values } satisfies Request);
    });

  private hear(job: keyof Jobs, { visited, atLeast }: Progress): void {
    if (job === "generate") return;
    this.progress = (job.startsWith("count") ? "Counting: " : "") + counted(visited, "visit");
    if (job !== "path" && job !== "solve") return;
    this.atLeast = atLeast;
    this.progress += `, at least ${moves(atLeast)}`;
  }
}

/** Does `work` anew for each `question`, and nothing while there is none. One runs at a time. */
export function useSearch<Found>(question: string | undefined, work: Work<Found>): Search<Found> {
  const redraw = useRedraw();
  const last = useRef<Search<Found> | undefined>(undefined);
  const search = useMemo(() => {
    const earlier = { ...last.current?.earlier, ...last.current?.found };
    return new Search(question === undefined ? undefined : work, earlier, redraw);
  }, [question]);
  last.current = search;
  useLayoutEffect(() => {
    search.start();
    return () => search.stop();
  }, [search]);
  return search;
}
