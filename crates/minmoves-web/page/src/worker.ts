/** Runs the searches. The page stops one by ending this worker. */

import init, * as engine from "../wasm/engine.js";
import type { Card, Effort, Field, Line, Outcome, Route } from "./shapes";

const PROGRESS_MILLISECONDS = 100;

function using<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}

const onRoute = <T>(query: string, ask: (scene: engine.RouteScene) => T): T =>
  using(new engine.RouteScene(query), ask);
const onPuzzle = <T>(query: string, ask: (scene: engine.PuzzleScene) => T): T =>
  using(new engine.PuzzleScene(query), ask);
const copied = (field: engine.Field): Field =>
  using(field, ({ origin, width, values, top }) => ({ origin, width, values, top }));

const jobs = {
  path: (query: string): Outcome<Route> => JSON.parse(onRoute(query, (scene) => scene.path())),
  paths: (query: string, count: number): Route[] =>
    JSON.parse(onRoute(query, (scene) => scene.paths(count))),
  countRoutes: (query: string): string | undefined => onRoute(query, (scene) => scene.count()),
  heat(query: string, moves: number): Field | undefined {
    const field = onRoute(query, (scene) => scene.heat(moves));
    return field && copied(field);
  },
  visits: (query: string, method: string): { effort: Effort; field: Field } =>
    using(
      onRoute(query, (scene) => scene.visits(method)),
      ({ effort, field }) => ({ effort: JSON.parse(effort), field: copied(field) }),
    ),
  solve: (query: string): Outcome<Line> => JSON.parse(onPuzzle(query, (scene) => scene.solve())),
  countSolutions: (query: string): string | undefined => onPuzzle(query, (scene) => scene.count()),
  verify: (query: string, line: string): Outcome<"shortest" | "longer" | "unfinished"> =>
    JSON.parse(onPuzzle(query, (scene) => scene.verify(line))),
  generate: (query: string): void => engine.generate(query),
};

export type Jobs = typeof jobs;
export type Request = { module: WebAssembly.Module; name: keyof Jobs; values: unknown[] };
export type Progress = { visited: number; atLeast: string };
export type Reply = { result: unknown } | { error: string } | { card: Card } | Progress;

const reply = (message: Reply): void => postMessage(message);
let lastReport = 0;

Object.assign(globalThis, {
  reportProgress(visited: number, atLeast: string): void {
    if (performance.now() - lastReport > PROGRESS_MILLISECONDS) {
      lastReport = performance.now();
      reply({ visited, atLeast });
    }
  },
  reportComposed: (card: string): void => reply({ card: JSON.parse(card) }),
});

onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  try {
    await init({ module_or_path: data.module });
    reply({ result: Reflect.apply(jobs[data.name], undefined, data.values) });
  } catch (error) {
    const isTrap = error instanceof WebAssembly.RuntimeError || !(error instanceof Error);
    reply({ error: isTrap ? "the browser has no more memory for this search" : error.message });
  }
};
