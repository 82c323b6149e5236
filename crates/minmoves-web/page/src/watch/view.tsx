/** Watch the search: a textbook method at work, beside its Python. */

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { Actions } from "../board/actions";
import type { Scene } from "../board/scene";
import { Stage } from "../board/stage";
import * as link from "../link";
import { Placement } from "../puzzles/placement";
import { RouteState } from "../routes/state";
import { useSearch } from "../search";
import type { Move, Position } from "../shapes";
import { Answer, NO_ANSWER, type Told, refusal } from "../ui/answer";
import { Faults } from "../ui/fields";
import { usePassing } from "../ui/hooks";
import { counted, moves } from "../words";
import { LessonCard } from "./card";
import { Film } from "./film";
import { lessonsOf } from "./lessons";
import { fold } from "./methods";
import { Player, countOf } from "./player";
import { type Question, TOO_FAR, isTooFar, readQuestion } from "./question";

/** The piece that each member of the link places. */
const LETTERS: Record<string, string> = { from: "N", rook: "R", bishop: "B", queen: "q" };

export function WatchView(): VNode {
  const question = useMemo(readQuestion, [link.query()]);
  const { side, squares } = question;
  const lessons = lessonsOf(question);
  const typed = link.get("method").trim().toLowerCase();
  const method = ["", "auto"].includes(typed) ? ("bfs" in lessons ? "bfs" : "lines") : typed;
  const faults = [...question.faults];
  if (!Object.hasOwn(lessons, method)) {
    faults.push({
      name: "method",
      label: "Method",
      message: `this problem has no '${typed}'; choose one`,
    });
  }
  const films = useMemo(() => filmsOf(question), [JSON.stringify(question)]);
  const film = faults.length === 0 ? films[method] : undefined;
  const namer = useMemo(() => new RouteState(`board=${side ?? "inf"}`), [side]);
  const [refused, refuse] = usePassing<string>();

  const figures = figuresOf(question);
  const fen =
    method === "lines" && film && !film.route
      ? new Placement({ size: "8,8", walls: [], figures }).text()
      : undefined;
  const { twoMoves } = useSearch<{ twoMoves: Move[] }>(fen, async (ask, find) => {
    const outcome = await ask("solve", `fen=${fen}&capture=any`);
    if (outcome.status === "solved") find({ twoMoves: outcome.answer.moves });
  }).found;

  const count = countOf(film?.visits.length ?? 0);
  const picture = film?.picture(count) ?? {};
  const scene: Scene = {
    ...picture,
    size: namer.setting.size,
    walls: [],
    figures,
    targets: squares.to ? [method === "quadrant" ? fold(squares.to) : squares.to] : [],
    names: (square) => namer.scene.names(square),
    showsNumbers: method !== "lines",
    arrows: count === film?.visits.length ? twoMoves : [],
    frame: side === null ? film?.corners : undefined,
  };
  const hasFrontier = method !== "dfs" && method !== "lines";
  const folds = (picture.hops ?? []).flatMap(({ landed, to }, index) =>
    landed === to ? [] : `move ${index + 1} lands on ${landed}, which is folded to ${to}`,
  );
  return (
    <Faults.Provider value={faults}>
      <Answer
        {...(film ? momentInWords(film, count, method, hasFrontier && picture) : NO_ANSWER)}
        question={film && questionInWords(question, method, namer)}
        faults={refused ? [...faults, refusal(refused)] : faults}
        notes={count === film?.visits.length ? folds : []}
        above={film && <Player length={film.visits.length} />}
      />
      <Stage scene={scene} actions={actionsOf(question, refuse)}>
        <Key isFromBothEnds={method === "bidirectional"} hasFrontier={hasFrontier} />
      </Stage>
      <LessonCard {...{ question, method, films }} />
    </Faults.Provider>
  );
}

function filmsOf(question: Question): Record<string, Film> {
  const lessons = question.faults.length > 0 ? [] : Object.entries(lessonsOf(question));
  const shown = Object.values(question.squares);
  return Object.fromEntries(
    lessons.map(([method, { search }]) => {
      const isFolded = method === "quadrant";
      return [method, new Film(search(question), isFolded ? shown.map(fold) : shown, isFolded)];
    }),
  );
}

function figuresOf({ squares }: Question): Position["figures"] {
  return Object.entries(squares).flatMap(([member, square]) => {
    const letter = LETTERS[member];
    return letter ? [{ square, letter, isDefined: false }] : [];
  });
}

function actionsOf({ squares, side }: Question, refuse: (message: string) => void): Actions {
  // On the infinite board the knight stays at the origin.
  const memberAt = (square: string): string | undefined =>
    Object.keys(squares).find(
      (name) => squares[name] === square && (side !== null || name === "to"),
    );
  const place = (member: string | undefined, square: string | undefined): void => {
    if (!member || !square || memberAt(square)) return;
    if (side === null && isTooFar(square)) return refuse(TOO_FAR);
    const isPlain = !link.has("row-col") && !link.has("one-based");
    link.change({
      ...(!isPlain && { ...squares, "row-col": null, "one-based": null }),
      [member]: square,
    });
  };
  return {
    grabs: (square) => memberAt(square) !== undefined,
    drop: (from, to) => place(memberAt(from), to),
    click: (square) => place("queen" in squares ? "queen" : "to", square),
  };
}

function questionInWords(
  { squares: { from, to } }: Question,
  method: string,
  namer: RouteState,
): string {
  if (!from || !to) return "Rook or bishop takes the queen. Drag any of them.";
  const image =
    method === "quadrant" && fold(to) !== to ? `, whose mirror image is ${fold(to)}` : "";
  return `Knight from ${namer.name(from)} to ${namer.name(to)}${image}. Click another target.`;
}

/** `waiting` has the frontiers, if the method keeps any. */
function momentInWords(
  film: Film,
  count: number,
  method: string,
  waiting: Partial<Scene> | false,
): Told {
  const squares = counted(film.squaresVisited(count), "square");
  const visits = counted(count, "visit");
  if (count === film.visits.length) {
    const detail = `After ${visits}${film.squaresVisited(count) < count ? ` to ${squares}` : ""}.`;
    if (film.route) return { headline: moves(film.route.length - 1), detail };
    return { headline: method === "lines" ? moves(2) : "Unreachable", detail };
  }
  if (count === 0) return { headline: visits, detail: "Press Play, or Step." };
  if (!waiting) return { headline: visits, detail: `To ${squares}.` };
  const frontier = new Set([waiting.frontier ?? [], waiting.otherFrontier ?? []].flat());
  return { headline: visits, detail: `${counted(frontier.size, "square")} in the frontier.` };
}

function Key({
  isFromBothEnds,
  hasFrontier,
}: {
  isFromBothEnds: boolean;
  hasFrontier: boolean;
}): VNode {
  const entries = isFromBothEnds
    ? {
        visited: "from the start",
        frontier: "its frontier",
        "other visited": "from the target",
        "other frontier": "its frontier",
        now: "now",
      }
    : { visited: "visited", now: "now", ...(hasFrontier && { frontier: "frontier" }) };
  return (
    <div id="key" class="row quiet">
      {Object.entries(entries).map(([look, text]) => (
        <span>
          <i class={look} /> {text}
        </span>
      ))}
    </div>
  );
}
