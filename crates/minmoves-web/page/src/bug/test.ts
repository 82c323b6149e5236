/** One run of the tests on a solution. Its verdict is on that code, and on no other. */

import * as link from "../link";
import type { Extras } from "../modules";
import type { Language, Problem, Report } from "../shapes";
import { messageOf } from "../words";
import { Runner, type Watcher } from "./runner";
import { download } from "./session";

/** How long testing goes on after the chosen tests, unless the link says otherwise. */
const USUAL_SECONDS = 10;
const MOST_SECONDS = 3600;
/** What one test may take on a desktop computer, as in the command. */
const TEST_SECONDS = 10;
/** Each worker has its own copy of the language. Half of a device's threads are often shared ones. */
const WORKERS = Math.max(1, Math.min(4, Math.floor(navigator.hardwareConcurrency / 2) || 1));

export interface Entry {
  name: string;
  file: string | undefined;
  problem: Problem;
  language: Language;
  code: string;
}

export type Ending =
  | { kind: "report"; report: Report }
  /** The solution is to blame for an error, and the network for a download. */
  | { kind: "error" | "download"; message: string }
  | { kind: "stopped" };

export class Test implements Watcher {
  ending?: Ending;
  progress = "";
  /** In milliseconds, while one test is slow. */
  slowLimit?: number;
  private runners: Runner[] = [];

  constructor(
    extras: Extras,
    readonly entry: Entry,
    private readonly redraw: () => void,
    readonly testSeconds = TEST_SECONDS,
  ) {
    void this.run(extras).then((ending) => this.end(ending));
  }

  end(ending: Ending = { kind: "stopped" }): void {
    if (this.ending) return;
    this.ending = ending;
    for (const runner of this.runners) runner.stop();
    this.redraw();
  }

  showProgress(text: string): void {
    if (this.ending) return;
    this.progress = text;
    this.slowLimit = undefined;
    this.redraw();
  }

  showSlow(limit: number): void {
    this.slowLimit = limit;
    this.redraw();
  }

  private async run({ check, sourceAndHarness }: Extras): Promise<Ending | undefined> {
    const { name, file, problem, language, code } = this.entry;
    const seconds = Math.min(Math.max(Number(link.get("time")) || USUAL_SECONDS, 1), MOST_SECONDS);
    try {
      await download(language);
    } catch (error) {
      return { kind: "download", message: messageOf(error) };
    }
    if (this.ending) return undefined;
    try {
      const texts = JSON.parse(sourceAndHarness(name, file, language, code));
      const solution = { ...texts, language, usual: problem.usual, kinds: problem.kinds };
      this.runners = Array.from({ length: WORKERS }, () => new Runner(solution, this));
      const report = await check(name, file, language, this.runners, seconds, this.testSeconds);
      return { kind: "report", report: JSON.parse(report) };
    } catch (error) {
      return { kind: "error", message: messageOf(error) };
    }
  }
}
