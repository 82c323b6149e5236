/** The problem at hand: one that comes with minmoves, or a teacher's own file. */

import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";

import * as link from "../link";
import type { Extras } from "../modules";
import { addressForPupil } from "../seal";
import type { Fault, Problem, ProblemGroup } from "../shapes";
import { FaultList, refusal } from "../ui/answer";
import { CopyButton } from "../ui/buttons";
import { ListField } from "../ui/fields";
import { useTransfers } from "../ui/transfers";
import { messageOf, sentence } from "../words";
import { Blocks, Figure } from "./blocks";
import { Draft, OtherDrafts } from "./drafts";

const OWN = "own";
/** More than a problem file may have, so that a longer one is still refused. */
const MOST_BYTES = 1 << 17;

const STARTER = `task = "The fewest steps, up, down, left or right, from M to C around the walls #, or -1"
input = """
h w
grid
"""
function = "fewestSteps(grid)"
limits = { h = [1, 20], w = [1, 20] }
rows = "h"
columns = "w"
cells = { "." = "open", "#" = "wall", "M" = "start", "C" = "target" }
piece = "four-way"
`;

const KEYS = {
  "task, input, function": "The question, the input's names on their lines, and the function",
  limits: "The least and the most of each name that is no coordinate",
  "rows, columns": "A name or a number. Without them the board is infinite",
  "start, target": 'A row and a column, as in ["r", "c"], or a corner, as in "top-left"',
  cells: "What each cell of the grid is: open, wall, start, target, starts or targets",
  "piece, corners, breaks": 'As in Routes, such as "knight", "avoid" and 1',
  answer: "moves, squares, farthest, map, route or directions",
  "no-route": "What stands for no route, if not -1",
};

const fileDraft = new Draft("draft of a problem", "problem", [STARTER]);

export interface Chosen {
  groups: ProblemGroup[];
  name: string;
  /** The text of a teacher's own. */
  file?: string;
  /** It is missing after a fault. */
  problem?: Problem;
  faults: Fault[];
}

export function useProblem({ problemGroups, describeProblem }: Extras): Chosen {
  const groups = useMemo<ProblemGroup[]>(() => JSON.parse(problemGroups()), []);
  const typed = link.get("bug").trim().toLowerCase().replace(/[_ ]/g, "-");
  const known = groups
    .flatMap(({ problems }) => problems)
    .find((names) => ["", ...names].includes(typed));
  const name = typed === OWN || link.has("problem") ? OWN : (known?.[0] ?? typed);
  const file = name === OWN ? fileDraft.text : undefined;
  const described = useMemo(() => {
    if (name !== OWN && !known) {
      return { faults: [refusal(`none is called '${name}'; choose one`, "Problem")] };
    }
    try {
      return { problem: JSON.parse(describeProblem(name, file)), faults: [] };
    } catch (error) {
      return { faults: [refusal(messageOf(error), "Problem file")] };
    }
  }, [name, file]);
  return { groups, name, file, ...described };
}

/** A pupil gets only the task. */
export function ProblemChooser({ groups, name, file, problem, faults }: Chosen): VNode {
  const choose = (bug: string): void => link.change({ bug, code: null, problem: null });
  const selected = useRef(0);
  useTransfers((dropped) => {
    const takesFile = file !== undefined && !link.has("pupil") && dropped instanceof File;
    if (takesFile) {
      void dropped
        .slice(0, MOST_BYTES)
        .text()
        .then((text) => fileDraft.replace(text));
    }
  });
  return (
    <section
      id="chooser"
      class="card"
      aria-label="Problem"
      hidden={link.has("pupil") && faults.length === 0}
    >
      <div class="fields stacked">
        <ListField label="Problem" value={name} onChange={choose}>
          {groups.map(({ heading, problems }) => (
            <optgroup label={heading}>
              {problems.map(([name, ...others]) => (
                <option value={name}>
                  {others.length > 0 ? `${name} (${others.join(", ")})` : name}
                </option>
              ))}
            </optgroup>
          ))}
          <optgroup label="For teachers">
            <option value={OWN}>Write your own problem</option>
          </optgroup>
        </ListField>
        {file !== undefined && (
          <label>
            Problem file
            <textarea
              rows={12}
              wrap="off"
              spellcheck={false}
              value={file}
              onBeforeInput={({ currentTarget }) => {
                selected.current = currentTarget.selectionEnd - currentTarget.selectionStart;
              }}
              onInput={({ currentTarget }) => fileDraft.edit(currentTarget.value, selected.current)}
            />
          </label>
        )}
      </div>
      <FaultList faults={faults} isQuiet />
      {file !== undefined && (
        <>
          <div class="row">
            <CopyButton
              label="Copy link for a pupil"
              text={
                problem &&
                (() =>
                  addressForPupil(
                    link.written([
                      ["bug", OWN],
                      ["problem", file],
                    ]),
                  ))
              }
            />
          </div>
          <OtherDrafts draft={fileDraft} />
          <details>
            <summary>The usual keys</summary>
            <dl class="quiet">
              {Object.entries(KEYS).map(([keys, meaning]) => (
                <>
                  <dt>{keys}</dt>
                  <dd>{meaning}</dd>
                </>
              ))}
            </dl>
          </details>
        </>
      )}
    </section>
  );
}

export function TaskCard({ problem: { task, limits, sample } }: { problem: Problem }): VNode {
  const { input, output, call, result } = sample;
  return (
    <section id="task" class="card" aria-label="Task">
      <p>{sentence(task)}</p>
      {limits && <p class="quiet">Limits: {limits}.</p>}
      <div class="blocks">
        <Blocks
          texts={{ Input: input, Output: output, Call: call, Result: result }}
          prefix="Sample "
        />
        <Figure {...sample} alt="The sample on its board" />
      </div>
    </section>
  );
}
