/** The problem, the solution and its verdict. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import * as link from "../link";
import type { Extras } from "../modules";
import type { Language } from "../shapes";
import { keep, recall } from "../storage";
import { Button, CopyButton } from "../ui/buttons";
import { ListField } from "../ui/fields";
import { useRedraw } from "../ui/hooks";
import { CodeField } from "./code";
import { Draft, OtherDrafts } from "./drafts";
import { ProblemChooser, TaskCard, useProblem } from "./problem";
import { Verdict, blamedLine } from "./report";
import { Test } from "./test";

const LANGUAGES = { python: "Python", javascript: "JavaScript" };
const TIMES = { 10: "10 seconds", 60: "1 minute", 600: "10 minutes" };
/** "Wait longer" gives a test so many times as long. */
const LONGER = 4;

/** Where a link has neither a language nor code, it is the one that was last written in. */
function chosenLanguage(): Language {
  const named = link.get("language") || (!link.has("code") && recall("language")) || "";
  return /^(js|javascript)$/i.test(named) ? "javascript" : "python";
}

export function Workbench({ extras }: { extras: Extras }): VNode {
  const chosen = useProblem(extras);
  const { name, file, problem } = chosen;
  const language = chosenLanguage();
  const { empty = "", example = null } = problem?.[language] ?? {};
  // A pupil has a draft for each function that she is asked for, which outlasts a mended link.
  const owner = file !== undefined && link.has("pupil") ? `${name}-${problem?.usual}` : name;
  const draft = new Draft(`draft ${owner} ${language}`, "code", [empty, example ?? ""]);
  const code = draft.text;

  const redraw = useRedraw();
  const [latest, setTest] = useState<Test | undefined>(undefined);
  const isOfThis =
    latest?.entry.name === name && latest.entry.file === file && latest.entry.language === language;
  const test = isOfThis && latest.entry.code === code ? latest : undefined;
  useLayoutEffect(() => () => test?.end(), [test]);
  const isRunning = test !== undefined && !test.ending;
  const run = (testSeconds?: number): void => {
    if (problem) {
      setTest(
        new Test(extras, { name, file, problem, language, code: draft.text }, redraw, testSeconds),
      );
    }
  };

  let advice = "Paste your solution as it stands in the judge's editor, and press Run.";
  if (file !== undefined) advice = "Write a whole program, or only the function, and press Run.";
  if (link.has("code")) advice = "This code came with the link. It runs only if you press Run.";
  if (isOfThis) advice = "The code has changed since it was run. Press Run to test it.";
  const time = link.get("time") || "10";
  return (
    <>
      <Verdict
        test={test}
        intro={{ headline: "Find your bug", detail: advice }}
        onWaitLonger={() => run(test && LONGER * test.testSeconds)}
      />
      <div id="desk">
        <ProblemChooser {...chosen} />
        <section id="workbench" class="card" aria-label="Solution">
          <div class="fields">
            <ListField
              label="Language"
              options={LANGUAGES}
              value={language}
              onChange={(language) => link.change({ language, code: null })}
            />
            <ListField
              label="Time for more tests"
              name="time"
              value={time}
              other={`${time} seconds`}
              options={TIMES}
            />
          </div>
          <CodeField
            text={code}
            language={language}
            blamedLine={blamedLine(test?.ending)}
            onEdit={(text, overwritten) => {
              keep("language", language);
              draft.edit(text, overwritten);
            }}
            onRun={() => run()}
          />
          <div class="row">
            <Button
              id="run"
              class="main"
              title="Ctrl+Enter"
              onClick={problem && !isRunning && (() => run())}
            >
              Run
            </Button>
            <Button onClick={isRunning && (() => test.end())}>Stop</Button>
            {example && (
              <Button id="example" onClick={() => draft.replace(example)}>
                Try a wrong example
              </Button>
            )}
            <CopyButton
              label="Copy link with code"
              text={() => link.address(link.query({ language, problem: file ?? null, code }))}
            />
          </div>
          <OtherDrafts draft={draft} />
          <p class="quiet">
            Your code stays in this browser. Escape and then Tab leaves the editor.
          </p>
        </section>
      </div>
      {problem && <TaskCard problem={problem} />}
    </>
  );
}
