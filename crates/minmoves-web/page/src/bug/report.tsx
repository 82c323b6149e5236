/** Tells how a solution did. */

import type { VNode } from "preact";

import { failedDownload } from "../modules";
import type { Finding, Report } from "../shapes";
import { Answer, type Told } from "../ui/answer";
import { Button } from "../ui/buttons";
import { useInView } from "../ui/hooks";
import { capitalised, grouped, sentence } from "../words";
import { Blocks, Figure } from "./blocks";
import type { Ending, Test } from "./test";

/** A frame of a traceback in the solution's own file. */
const PYTHON_FRAME = /solution\.py", line (\d+)/g;
const JAVASCRIPT_FRAME = /solution\.js:(\d+)/;

/** For each language, how a line begins only in the other. */
const OF_THE_OTHER = { python: /^(function|var|const|let) \w/m, javascript: /^\s*def \w/m };

/** The solution's line to blame, or 0. */
export function blamedLine(ending: Ending | undefined): number {
  if (ending?.kind === "error") return Number(/^line (\d+)/.exec(ending.message)?.[1] ?? 0);
  const stderr = ending?.kind === "report" ? (ending.report.findings[0]?.stderr ?? "") : "";
  // Python lists the innermost frame last, and JavaScript first.
  const frame = [...stderr.matchAll(PYTHON_FRAME)].at(-1) ?? JAVASCRIPT_FRAME.exec(stderr);
  return Number(frame?.[1] ?? 0);
}

interface Props {
  test: Test | undefined;
  /** What is said while there is no test. */
  intro: Told;
  onWaitLonger(): void;
}

export function Verdict({ test, intro, onWaitLonger }: Props): VNode {
  const ending = test?.ending;
  const [finding, ...further] = ending?.kind === "report" ? ending.report.findings : [];
  const traceback = ending?.kind === "error" ? ending.message.split("\n").slice(1).join("\n") : "";
  const box = useInView<HTMLDivElement>(ending?.kind !== "stopped" && ending);
  return (
    <Answer {...(test ? testInWords(test) : intro)} above={<div id="landing" ref={box} />}>
      {test?.progress && !ending && (
        <p id="progress" class="quiet">
          {capitalised(test.progress)}
        </p>
      )}
      {finding?.reason === "time-out" && (
        <div class="row">
          <Button onClick={onWaitLonger}>Wait longer</Button>
        </div>
      )}
      {(finding || traceback) && (
        <div id="finding" class="blocks">
          <Blocks texts={finding ? textsOf(finding) : { Error: traceback }} />
          <Figure {...finding} alt="The input on its board" />
          {further.map((other) => (
            <details>
              <summary>
                It also fails{other.circumstance}: {other.fault}
              </summary>
              <Blocks texts={textsOf(other)} prefix="Also: " />
            </details>
          ))}
        </div>
      )}
    </Answer>
  );
}

function testInWords({ ending, progress, slowLimit, entry }: Test): Told {
  if (ending?.kind === "report") return reportInWords(ending.report, blamedLine(ending));
  if (ending?.kind === "stopped") {
    return { headline: "Stopped", detail: progress && sentence(progress) };
  }
  if (ending?.kind === "download") return failedDownload(ending.message, "Press Run to try again.");
  if (ending) {
    // The first line of the message is the cause.
    const cause = sentence(ending.message.split("\n")[0] ?? "");
    const hint = OF_THE_OTHER[entry.language].test(entry.code)
      ? " Is the right language chosen?"
      : "";
    return { headline: "It cannot be run", detail: cause + hint };
  }
  if (slowLimit) {
    const detail = `One test is slow. On this device it gets up to ${Math.round(slowLimit / 1000)} seconds.`;
    return { headline: "Testing…", detail };
  }
  return { headline: entry.language === "python" && !progress ? "Starting Python…" : "Testing…" };
}

function reportInWords(report: Report, line: number): Told {
  const [finding] = report.findings;
  const notes = report.notes.join(" ");
  if (!finding && report.exhaustive) {
    const headline = report.inputs
      ? `Proven on all ${grouped(report.inputs)} inputs`
      : "Proven on all inputs";
    return { headline, detail: notes };
  }
  if (!finding) {
    return {
      headline: "No bug found",
      detail: `It ${report.summary}. ${notes} More time allows more.`,
    };
  }
  if (finding.reason === "time-out") {
    const doubt = "It may need longer on this device, or it may never end: a browser cannot tell.";
    return {
      headline: "Slow",
      detail: `This test had not ended when its time was up. ${doubt} ${notes}`,
    };
  }
  // The headline has the reason already, and the summary may add only a remark in brackets.
  const [isSaid, remark] =
    new RegExp(`^failed: ${finding.reason}(?: \\((.*)\\))?$`).exec(report.summary) ?? [];
  const summary = isSaid ? (remark ? `${sentence(remark)} ` : "") : `It ${report.summary}. `;
  const place = line ? `See line ${line}. ` : "";
  return { headline: capitalised(finding.reason), detail: summary + place + notes };
}

function textsOf(finding: Finding): Record<string, string> {
  return {
    "Called before": finding.after.join("\n"),
    [finding.call ? "Call" : "Input"]: finding.call ?? finding.input,
    Expected: finding.expected,
    Got: finding.got,
    "It printed": finding.stdout,
    Error: finding.stderr,
  };
}
