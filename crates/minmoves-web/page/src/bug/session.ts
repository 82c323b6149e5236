/** One worker, from the start of its language to its end. It notices when the worker falls silent. */

import type { Language } from "../shapes";
import { SandboxedWorker } from "./frame";
import { type Heard, type Notice, type Order, PYTHON_FILES, type Solution } from "./messages";

/** Python takes some seconds to start on a slow phone. */
const START_MILLISECONDS = 120_000;
/** After this long without an answer, the user is told what is being waited for. */
const SLOW_MILLISECONDS = 4000;
/** Of what is printed beside an answer, only the end is kept. */
const KEPT_CHARACTERS = 20_000;

const fetched = new Map<string, ArrayBuffer>();

async function siteFile(name: string): Promise<ArrayBuffer> {
  let bytes = fetched.get(name);
  if (!bytes) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`the site lacks ${name}`);
    bytes = await response.arrayBuffer();
    fetched.set(name, bytes);
  }
  return bytes;
}

/** The worker's script, and the files of its language. Each is fetched only once. */
export async function download(
  language: Language,
): Promise<{ script: string; files: Record<string, ArrayBuffer> }> {
  const names = language === "python" ? PYTHON_FILES : [];
  const fileOf = async (name: string): Promise<[string, ArrayBuffer]> => [
    name,
    await siteFile(`pyodide/${name}`),
  ];
  const files = Object.fromEntries(await Promise.all(names.map(fileOf)));
  return { files, script: new TextDecoder().decode(await siteFile("solution-worker.js")) };
}

export class Session {
  isEnded = false;
  /** Whether the file's functions have been loaded, and no program has run since. */
  isLoaded = false;
  private worker?: SandboxedWorker;
  private slowness = 1;
  private interrupt?: () => void;
  private readonly started: Promise<void>;

  /** `onSlow` is told how long a slow order may take in all. */
  constructor(
    solution: Solution,
    private readonly onSlow: (limit: number) => void,
  ) {
    this.started = this.start(solution);
  }

  /** The `timeout` is for a desktop computer, and is stretched to fit this device. */
  async obey(order: Order, timeout: number): Promise<Heard> {
    await this.started;
    const heard = await this.send(order, timeout * this.slowness);
    return { ...heard, slowness: this.slowness };
  }

  end(): void {
    this.isEnded = true;
    this.worker?.end();
    this.interrupt?.();
  }

  private async start(solution: Solution): Promise<void> {
    const { script, files } = await download(solution.language);
    if (!this.isEnded) this.worker = new SandboxedWorker(script);
    const heard = await this.send({ kind: "start", solution, files }, START_MILLISECONDS);
    if (!heard.isDone) throw new Error("the language did not start");
    this.slowness = Math.max(1, heard.slowness ?? 1);
  }

  /** Waits until the order is done, or no reply has come for as long as the `limit`. */
  private send(order: Order, limit: number): Promise<Heard> {
    return new Promise((resolve, reject) => {
      let heard: Heard = { replies: "", printed: "", errors: "" };
      let timers: number[] = [];
      const clearTimers = (): void => timers.forEach((timer) => clearTimeout(timer));
      const finish = (): void => {
        clearTimers();
        if (heard.refusal) reject(new Error(heard.refusal));
        else resolve(heard);
        if (!heard.isDone || heard.isBroken) this.end();
      };
      const wait = (): void => {
        clearTimers();
        const warn = (): void => void (order.kind !== "start" && this.onSlow(limit));
        timers = [window.setTimeout(finish, limit), window.setTimeout(warn, SLOW_MILLISECONDS)];
      };
      this.interrupt = () => {
        clearTimers();
        reject(new Error("stopped"));
      };
      if (this.isEnded || !this.worker) return this.interrupt();
      this.worker.port.onmessage = ({ data }: MessageEvent<Notice>) => {
        heard = joined(heard, data, order);
        if (heard.isDone || heard.isEndless) finish();
        else if (data.replies) wait();
      };
      this.worker.port.postMessage(order);
      wait();
    });
  }
}

function joined(heard: Heard, notice: Notice, order: Order): Heard {
  const replies = heard.replies + (notice.replies ?? "");
  const printed = heard.printed + (notice.printed ?? "");
  const errors = (heard.errors + (notice.errors ?? "")).slice(-KEPT_CHARACTERS);
  const all = { ...heard, ...notice, replies, printed, errors };
  if (order.kind !== "run") return { ...all, printed: printed.slice(-KEPT_CHARACTERS) };
  if (printed.length <= order.mostOutput) return all;
  return { ...all, printed: printed.slice(0, KEPT_CHARACTERS), isEndless: true };
}
