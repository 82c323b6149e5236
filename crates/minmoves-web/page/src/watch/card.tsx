/** The choice of a problem and a method, with the lesson and its Python. */

import type { VNode } from "preact";

import * as link from "../link";
import { Button } from "../ui/buttons";
import { ListField, TextField } from "../ui/fields";
import { counted } from "../words";
import type { Film } from "./film";
import { lessonsOf, listingOf } from "./lessons";
import { pair } from "./methods";
import { PROBLEMS, type Question, SIDES } from "./question";

interface Props {
  question: Question;
  method: string;
  /** By method, unless the question has a fault. */
  films: Record<string, Film>;
}

export function LessonCard({ question, method, films }: Props): VNode {
  const lessons = lessonsOf(question);
  const lesson = lessons[method];
  const listing = lesson && listingOf(lesson, question.side);
  const most = Math.max(...Object.values(films).map(({ visits }) => visits.length));
  // An end that would be off the new board goes back to its corner.
  const resize = (board: string): void => {
    const isOff = (end: string): boolean =>
      Math.max(...pair(question.squares[end] ?? "")) >= Number(board || SIDES.usual);
    const off = ["from", "to"].filter(isOff).map((end) => [end, null]);
    link.change({ ...Object.fromEntries(off), board: board || null });
  };
  return (
    <div class="card">
      <div id="watched" class="fields">
        <ListField
          label="Problem"
          options={PROBLEMS}
          value={question.problem}
          onChange={(problem) => link.visit(`watch=${problem}`)}
        />
        {question.problem === "knight-steps" && (
          <TextField
            label="Board"
            name="board"
            value={link.get("board") || String(question.side)}
            range={[SIDES.least, SIDES.most]}
            onChange={resize}
          />
        )}
      </div>
      <div id="lessons" role="group" aria-label="Methods">
        {Object.entries(lessons).map(([name, { title }]) => {
          const visits = films[name]?.visits.length;
          return (
            <>
              <Button
                class="small"
                isChosen={name === method}
                onClick={() => link.change({ method: name })}
              >
                {title}
              </Button>
              <span class="bar">
                {visits && <i style={{ width: `${(100 * visits) / most}%` }} />}
              </span>
              <span class="quiet">{visits && counted(visits, "visit")}</span>
            </>
          );
        })}
      </div>
      {lesson && listing && (
        <>
          <p id="why">
            <b>Why it is right.</b> {lesson.why}
          </p>
          <p id="what">
            <b>What it visits.</b> {lesson.visits}
          </p>
          <pre id="listing" tabIndex={0} aria-label="The method in Python">
            {listing.main}
          </pre>
          <p class="quiet">The helpers that it calls:</p>
          <pre id="helpers" tabIndex={0} aria-label="Its helpers">
            {listing.helpers}
          </pre>
        </>
      )}
    </div>
  );
}
