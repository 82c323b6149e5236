/** Runs a JavaScript solution. */

import lodash from "lodash";

import type { Solution } from "../messages";
import { type Interpreter, Refusal, slownessOf } from "./language";
import { NodeProcess } from "./node";
import { write } from "./notices";

type Evaluate = (script: string) => unknown;
/** Runs the file in a scope of its own, and gives what evaluates scripts in that scope. */
type Script = () => Evaluate;

/** What `functions.cjs` exports. */
interface Harness {
  described(error: unknown, path: string): string;
  functionsOf(source: string, given: Set<string>, evaluate: Evaluate): { call: unknown }[];
  ready(functions: unknown[], count: number): string;
  replyTo(line: string, call: unknown, kinds: string, path: string): string;
}

const PATH = "solution.js";
/** About what the fixed loop takes in Node.js 20, on a Zen 5 core. */
const DESKTOP_MILLISECONDS = 30;

export async function startJavaScript({
  harness: files,
  source,
  kinds,
}: Solution): Promise<Interpreter> {
  catchPrinting();
  const harness = exportsOf(files["functions.cjs"]) as Harness;
  const queues = exportsOf(files["queues.cjs"]) as object;
  const script = await compiled(source, harness);
  const describe = (error: unknown): string => harness.described(error, PATH);

  // Each run starts from the same globals.
  const browsers = new Set(Object.getOwnPropertyNames(globalThis));
  const begin = (input: string, hasGiven: boolean): NodeProcess => {
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (!browsers.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    const packages: Record<string, object> = { lodash };
    for (const name of ["deque", "queue", "priority-queue"]) {
      packages[`@datastructures-js/${name}`] = queues;
    }
    const process = new NodeProcess(input, packages, describe);
    Object.assign(globalThis, process.globals, hasGiven && { ...queues, _: lodash });
    return process;
  };

  let functions: { call: unknown }[] = [];
  return {
    slowness: slownessOf(fixedLoop, DESKTOP_MILLISECONDS),
    run: (input, isRehearsal) => begin(input, isRehearsal).run(script),
    async load() {
      const process = begin("", true);
      process.isLoading = true;
      const given = new Set(Object.getOwnPropertyNames(globalThis));
      try {
        functions = harness.functionsOf(source, given, script());
        process.isLoading = false;
        return harness.ready(functions, kinds.length);
      } catch (error) {
        const line = /solution\.js:(\d+)/.exec(describe(error))?.[1];
        return `${line ? `line ${line}: ` : ""}it fails before its function is called\n${describe(error)}`;
      }
    },
    replyTo: (index, line) => harness.replyTo(line, functions[index]?.call, kinds, PATH),
  };
}

function exportsOf(text = ""): unknown {
  const module = { exports: {} };
  new Function("module", text)(module);
  return module.exports;
}

/** Work of the kind that a search does. */
function fixedLoop(): number {
  const seen = new Set<string>();
  for (let number = 0; number < 100_000; number++) seen.add(`${number % 317},${number >> 8}`);
  return seen.size;
}

function compiled(source: string, harness: Harness): Promise<Script> {
  // Nothing comes before the source's first line, so each line keeps its number.
  const body = source.replace(/^#!/, "//");
  const text = `(function () {${body}\n;return function () { return eval(arguments[0]); };})\n//# sourceURL=${PATH}`;
  return new Promise((resolve, reject) => {
    // Only an error that nobody catches tells the line of a syntax error.
    onerror = (message, _file, line = 1, _column, error) => {
      const place = Math.min(line, source.trimEnd().split("\n").length);
      reject(
        new Refusal(
          `line ${place}: it does not compile\n${harness.described(error ?? message, PATH)}`,
        ),
      );
      return true;
    };
    setTimeout(() => {
      try {
        resolve(globalThis.eval(text));
      } catch {
        // That message may name a bracket of ours. By itself, the source fails in its own words.
        globalThis.eval(`throw new SyntaxError("its brackets do not match");${body}`);
      }
    });
  });
}

function catchPrinting(): void {
  const shown = (value: unknown): string => {
    try {
      if (typeof value === "bigint") return `${value}n`;
      return typeof value === "object" && !(value instanceof Error)
        ? JSON.stringify(value)
        : String(value);
    } catch {
      // It holds itself, or a BigInt.
      return String(value);
    }
  };
  const line = (values: unknown[]): string => {
    const [first, ...rest] = values;
    if (typeof first !== "string") return `${values.map(shown).join(" ")}\n`;
    const filled = first.replace(/%[sdif]/g, (mark) =>
      rest.length > 0 ? shown(rest.shift()) : mark,
    );
    return `${[filled, ...rest.map(shown)].join(" ")}\n`;
  };
  console.log = console.info = console.debug = (...values) => write("printed", line(values));
  console.error = console.warn = (...values) => write("errors", line(values));
}
