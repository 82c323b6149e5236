/** Loads the WebAssembly modules. */

import type { Told } from "./ui/answer";

export type Extras = typeof import("../wasm/extras.js");

let loading: Promise<Extras> | undefined;

/** Compiled from bytes, as not every host serves the type that streaming needs. */
export async function compiled(name: "engine" | "extras"): Promise<WebAssembly.Module> {
  const response = await fetch(`${name}_bg.wasm`);
  if (!response.ok) throw new Error(`the site lacks ${name}_bg.wasm`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The contest problems and the readers of grids. Most visits need neither. */
export function loadExtras(): Promise<Extras> {
  loading ??= startExtras().catch((error) => {
    // The network may be back by the next use.
    loading = undefined;
    throw error;
  });
  return loading;
}

async function startExtras(): Promise<Extras> {
  const [extras, module] = await Promise.all([import("../wasm/extras.js"), compiled("extras")]);
  await extras.default({ module_or_path: module });
  return extras;
}

export function failedDownload(message: string, advice: string): Told {
  const detail = `A part of this page did not arrive (${message}). Your code is not to blame. ${advice}`;
  return { headline: "Download failed", detail };
}
