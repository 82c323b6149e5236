/** A pupil plays the puzzle, and is told whether it was done in the minimum. */

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { Actions } from "../board/actions";
import { figureName } from "../board/images";
import type { Scene } from "../board/scene";
import { Stage } from "../board/stage";
import * as link from "../link";
import { useSearch } from "../search";
import type { Line, Outcome, Played, Refused } from "../shapes";
import { Answer, NO_ANSWER, told } from "../ui/answer";
import { Button } from "../ui/buttons";
import { useInView, usePassing } from "../ui/hooks";
import { messageOf, moves, sentence } from "../words";
import { MoveList } from "./moves";
import { SetBar, markSolved, puzzleQuery, staying } from "./set";
import { type PuzzleState, puzzleOf } from "./state";

type Judgement = "shortest" | "longer" | "unfinished";

interface Verdict {
  text: string;
  tone?: "good" | "bad";
}

export function PlayView(): VNode {
  const query = puzzleQuery();
  const state = puzzleOf(query);
  const { faults, task, rules } = state.setting;
  const words = link.aside().moves ?? [];
  const game = `${query} ${words}`;
  const sofar = useMemo(() => tried(state, words), [game]);
  const played = "line" in sofar ? sofar : undefined;
  const [refused, refuse] = usePassing<Refused>();
  const [promotions, offer] = usePassing<string[]>();

  const search = useSearch<{ outcome: Outcome<Line> }>(played && query, async (ask, find) =>
    find({ outcome: await ask("solve", query) }),
  );
  const { outcome } = search.found;
  const minimum = outcome?.status === "solved" ? outcome.answer.moves.length : undefined;
  const { judgement } = useSearch<{ judgement: Judgement }>(
    minimum === undefined ? undefined : game,
    async (ask, find) => {
      const verdict = await ask("verify", query, words.join(" "));
      if (verdict.status !== "solved") return;
      find({ judgement: verdict.answer });
      if (verdict.answer === "shortest" && words.length > 0) markSolved();
    },
  ).found;

  const goTo = (moves: string[]): void => link.amend(staying(), { moves });
  const play = (word: string): void => {
    const next = tried(state, [...words, word]);
    offer(undefined);
    if ("reason" in next) refuse(next);
    else goTo([...words, word]);
  };
  const position = played?.line.positions.at(-1) ?? state.setting.position;
  const actions: Actions = {
    // Even a piece that cannot move, so that the pupil can be told why.
    grabs(square) {
      const letter = position.figures.find((figure) => figure.square === square)?.letter ?? "";
      const mayMove = state.isMovers(letter) || (link.has("both-sides") && state.isEnemy(letter));
      return mayMove && played !== undefined && (judgement ?? "unfinished") === "unfinished";
    },
    drop(from, to) {
      if (!to) return;
      const word = state.name(from) + state.name(to);
      const same = played?.possible.filter((move) => move.from === from && move.to === to) ?? [];
      const letters = same.flatMap((move) => move.promotion ?? []);
      if (letters.length === 0) play(word);
      else offer(letters.map((letter) => word + letter.toLowerCase()));
    },
  };

  let verdict = verdictOn(played, minimum, judgement);
  if (refused) verdict = { text: sentence(refused.reason), tone: "bad" };
  if (promotions) verdict = { text: "What does the pawn become?" };
  const verdictBox = useInView<HTMLDivElement>((verdict.tone || promotions) && verdict.text);
  const headline = told(search, search.shown.outcome, (line) => ({
    headline: moves(line.moves.length),
  }));
  return (
    <>
      <Answer
        {...(faults.length > 0 ? NO_ANSWER : headline)}
        {...{ search, faults }}
        question={task ?? ""}
        above={link.has("set") && <SetBar />}
        beside={
          <span class="row">
            <Button onClick={() => goTo(words.slice(0, -1))}>Take back</Button>
            <Button onClick={() => goTo([])}>Start again</Button>
          </span>
        }
      >
        <div id="said" ref={verdictBox}>
          <p id="verdict" aria-live="polite" data-tone={verdict.tone}>
            {verdict.text}
          </p>
          <div class="row">
            {promotions?.map((word) => (
              <Button onClick={() => play(word)}>
                {figureName(word.slice(-1)).replace("Black ", "")}
              </Button>
            ))}
          </div>
        </div>
        {played && <MoveList line={played.line} made={words.length} />}
        <p id="how">{rules}</p>
      </Answer>
      <Stage
        scene={{ ...state.picture(position), ...marksOf(played), blamed: refused?.squares }}
        actions={actions}
      />
      <div class="card">
        <p class="quiet">Drag a piece, or click it and then its square.</p>
        {!link.has("pupil") && (
          <div class="row">
            <Button onClick={() => link.visit(query)}>Show solution</Button>
          </div>
        )}
      </div>
    </>
  );
}

function tried({ scene }: PuzzleState, words: string[]): Played | Refused {
  try {
    return JSON.parse(scene.play(words.join(" ")));
  } catch (error) {
    return { reason: messageOf(error), squares: [] };
  }
}

function marksOf(played: Played | undefined): Partial<Scene> {
  const { possible = [], line } = played ?? {};
  const last = line?.moves.at(-1);
  // Unsafe squares get dots too: leaving them out would give the answer away.
  const dots = (held?: string): string[] =>
    possible.filter(({ from }) => from === held).map(({ to }) => to);
  return { dots, marked: last && [last.from, last.to], reply: line?.reply };
}

function verdictOn(
  played: Played | undefined,
  minimum: number | undefined,
  judgement: Judgement | undefined,
): Verdict {
  const count = played?.line.moves.length ?? 0;
  const made = moves(count);
  const reply = played?.line.replySan ? ` The reply is ${played.line.replySan}.` : "";
  if (judgement === "shortest") {
    return { text: `Well done! You did it in the minimum, ${made}.${reply}`, tone: "good" };
  }
  if (judgement === "longer") {
    return { text: `Done in ${made}, but the minimum is ${minimum}. Try again!`, tone: "bad" };
  }
  if (judgement && played?.isStuck) return { text: "No move is left. Take one back.", tone: "bad" };
  if (count > 0) return { text: `${made} so far.` };
  return { text: minimum === undefined ? "" : "That is the minimum. Can you do it?" };
}
