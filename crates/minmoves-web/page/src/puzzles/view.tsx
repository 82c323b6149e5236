/** The puzzle editor, with the solution to step through. */

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Scene } from "../board/scene";
import { Stage } from "../board/stage";
import type { BoardView } from "../board/view";
import * as link from "../link";
import { addressForPupil } from "../seal";
import { useSearch } from "../search";
import type { Line, Outcome } from "../shapes";
import { Answer, NO_ANSWER, Stepper, type Told, refusal, told } from "../ui/answer";
import { Button, CopyButton } from "../ui/buttons";
import { Faults } from "../ui/fields";
import { usePassing } from "../ui/hooks";
import { grouped, moves } from "../words";
import { Editor } from "./editor";
import { PuzzleForm } from "./form";
import { chooseGoal, currentGoal } from "./goal";
import { MoveList } from "./moves";
import { Palette } from "./palette";
import { type PuzzleState, puzzleOf } from "./state";

/** More arrows than this would hide the board. */
const MOST_ARROWS = 12;

interface Found {
  outcome: Outcome<Line>;
  /** `null` past a limit. */
  count: string | null;
}

const lineOf = ({ outcome }: Partial<Found>): Line | undefined =>
  outcome?.status === "solved" ? outcome.answer : undefined;

export function PuzzlesView(): VNode {
  const query = link.query();
  const state = puzzleOf(query);
  const { faults, task, warnings, position } = state.setting;
  const [tool, choose] = useState("move");
  const [refused, refuse] = usePassing<string>();
  const board = useRef<BoardView>(null);
  const search = useSearch<Found>(faults.length > 0 ? undefined : query, async (ask, find) => {
    const outcome = await ask("solve", query);
    find({ outcome });
    if (outcome.status === "solved") find({ count: (await ask("countSolutions", query)) ?? null });
  });
  const line = lineOf(search.found);
  const made = Math.min(link.aside().step ?? 0, line?.moves.length ?? 0);
  const editor = new Editor(tool, line?.positions, refuse);

  const drop = (letter: string, event: PointerEvent): boolean => {
    const square = board.current?.squareUnder(event);
    if (square) editor.put([square], letter);
    return square !== undefined;
  };
  const solved = (answer: Line): Told => ({
    headline: moves(answer.moves.length),
    detail: countInWords(search.shown.count),
  });
  // Only a puzzle that is known to have a solution is sent.
  const mayBeSolved = line !== undefined || (search.isRunning && !search.found.outcome);
  const forPupil = (): Promise<string> => search.until(lineOf).then(() => addressForPupil(query));
  const listed = lineOf(search.shown);
  const hasStars = position.figures.some(({ letter }) => letter === "@");
  return (
    <Faults.Provider value={faults}>
      <Answer
        {...(faults.length > 0 ? NO_ANSWER : told(search, search.shown.outcome, solved))}
        question={task ?? ""}
        search={search}
        faults={refused ? [...faults, refusal(refused)] : faults}
        notes={warnings}
      >
        {listed && listed.moves.length > 0 && (
          <>
            <Stepper
              name={made === 0 ? "Step through a solution" : `After move ${made}`}
              step={made}
              last={listed.moves.length}
            />
            <MoveList line={listed} made={made} onChoose={link.stepTo} />
          </>
        )}
        <div class="row">
          {hasStars && currentGoal() !== "stars" && (
            <Button onClick={() => chooseGoal("stars")}>Collect the stars instead</Button>
          )}
          <Button class="main" onClick={mayBeSolved && (() => link.change({ play: "" }))}>
            Play it yourself
          </Button>
          <CopyButton label="Copy link for a pupil" text={mayBeSolved && forPupil} />
        </div>
      </Answer>
      <Stage scene={sceneOf(state, line, made)} actions={editor} tool={tool} board={board}>
        <Palette tool={tool} onChoose={choose} onDrop={drop} />
      </Stage>
      <PuzzleForm onResize={(size) => editor.resize(size)} />
    </Faults.Provider>
  );
}

/** After so many moves of the solution. */
function sceneOf(state: PuzzleState, line: Line | undefined, made: number): Scene {
  const all = line?.moves ?? [];
  const last = all[made - 1];
  const arrows = made === 0 && all.length <= MOST_ARROWS ? all : [];
  return {
    ...state.picture(line?.positions[made] ?? state.setting.position),
    arrows,
    reply: arrows.length > 0 || made === all.length ? line?.reply : undefined,
    marked: last && [last.from, last.to],
  };
}

function countInWords(count: string | null | undefined): string {
  // The line keeps its room while they are counted.
  if (count === undefined) return "\u00a0";
  if (count === null) return "A limit was reached before the solutions were counted.";
  return count === "1"
    ? "The solution is unique."
    : `Not unique: ${grouped(count)} solutions are this short.`;
}
