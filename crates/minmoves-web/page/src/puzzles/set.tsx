/** A set for a class. Its link holds the positions, and the browser keeps which of them are solved. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import * as link from "../link";
import { taskOf } from "../seal";
import { keep, recall } from "../storage";
import { Button, IconButton } from "../ui/buttons";

const SEPARATOR = ",";

/** The member `set` for these positions. */
export function setOf(fens: string[]): string {
  return fens.map((fen) => fen.replace(/ w( - -( 0 1)?)?$/, "")).join(SEPARATOR);
}

function positions(): string[] {
  return link.get("set").split(SEPARATOR).filter(Boolean);
}

/** A mark may also be stored under all the members of its link. */
const isSolved = (index: number): boolean =>
  [taskQuery(index), puzzleQuery(index)].some((query) => recall(markName(query)) !== undefined);

/** From 0. Unless the link names one, it is the first that is still to be solved. */
function chosenIndex(): number {
  const index = Number(link.get("number")) - 1;
  if (positions()[index] !== undefined) return index;
  return Math.max(
    positions().findIndex((_, index) => !isSolved(index)),
    0,
  );
}

/** The change that keeps the link on this puzzle once it is solved. */
export function staying(): link.Changes {
  return link.has("set") ? { number: String(chosenIndex() + 1) } : {};
}

/** The query of one puzzle by itself, whether or not the link is a set's. */
export function puzzleQuery(index = chosenIndex()): string {
  const fen = link.has("set") ? (positions()[index] ?? "") : link.get("fen");
  return link.query({ fen, set: null, number: null, play: null, pupil: null });
}

/** Without what a chat program has added to the link. */
const taskQuery = (index: number): string => link.written(taskOf(puzzleQuery(index)));

/** The same however the link's members are ordered. */
const markName = (query: string): string => `solved ${query.split("&").sort().join("&")}`;

export function markSolved(): void {
  if (link.has("set")) keep(markName(taskQuery(chosenIndex())), "");
}

export function SetBar(): VNode {
  const solved = positions().map((_, index) => isSolved(index));
  const chosen = chosenIndex();
  const goTo = (index: number) =>
    index in solved && (() => link.change({ number: String(index + 1) }));
  const marks = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const mark = marks.current?.children[chosen];
    if (!marks.current || !(mark instanceof HTMLElement)) return;
    marks.current.scrollLeft = mark.offsetLeft + 2 * mark.offsetWidth - marks.current.clientWidth;
  }, [chosen]);
  return (
    <div id="class">
      <IconButton icon="previous" name="Previous" onClick={goTo(chosen - 1)} />
      <b>
        {chosen + 1} of {solved.length}
      </b>
      <IconButton
        class={solved[chosen] ? "main" : ""}
        icon="next"
        name="Next"
        onClick={goTo(chosen + 1)}
      />
      <p id="tally" class="quiet">
        Solved: {solved.filter(Boolean).length} of {solved.length}
      </p>
      <div id="marks" class="row" ref={marks}>
        {solved.map((isSolved, index) => (
          <Button
            class={isSolved ? "solved" : ""}
            name={`Puzzle ${index + 1}${isSolved ? ", solved" : ""}`}
            isChosen={index === chosen}
            onClick={goTo(index)}
          >
            {index + 1}
            {isSolved && "✓"}
          </Button>
        ))}
      </div>
    </div>
  );
}
