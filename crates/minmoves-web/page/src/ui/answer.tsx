/** The card with the answer. */

import type { ComponentChildren, VNode } from "preact";

import * as link from "../link";
import type { Search } from "../search";
import type { Fault, Outcome } from "../shapes";
import { capitalised, moves, sentence } from "../words";
import { Button, IconButton } from "./buttons";
import { useInView } from "./hooks";

/** A longer headline is set in smaller type. */
const SHORT_HEADLINE = 14;

export interface Told {
  headline: string;
  detail?: string;
}

type Running = Pick<
  Search<unknown>,
  "phase" | "atLeast" | "failure" | "progress" | "stop" | "resume"
>;

export const NO_ANSWER: Told = { headline: "No answer" };

/** What to say of a search so far. `solved` words its answer. */
export function told<T>(
  { phase, atLeast, failure }: Running,
  outcome: Outcome<T> | undefined,
  solved: (answer: T) => Told,
): Told {
  if (outcome?.status === "solved") {
    if (phase === "stopped") return { ...solved(outcome.answer), detail: "The rest was stopped." };
    if (phase === "failed") return { ...solved(outcome.answer), detail: sentence(failure) };
    return solved(outcome.answer);
  }
  if (outcome) {
    const headline = outcome.status === "limit" ? "Limit reached" : "Unreachable";
    return { headline, detail: sentence(outcome.reason) };
  }
  if (phase === "failed") return { ...NO_ANSWER, detail: sentence(failure) };
  if (phase !== "stopped") return { headline: phase === "slow" ? "Searching…" : "" };
  const detail = atLeast === "0" ? "" : `It takes at least ${moves(atLeast)}.`;
  return { headline: "Stopped", detail };
}

interface AnswerProps extends Told {
  question?: string;
  search?: Running;
  /** Those of the link, and of something typed that was not taken into it. */
  faults?: Fault[];
  /** Things to know that do not stand in the way of an answer. */
  notes?: string[];
  /** What comes first in the card, and what stands beside the headline. */
  above?: ComponentChildren;
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

export function Answer({
  headline,
  search,
  faults = [],
  notes = [],
  ...props
}: AnswerProps): VNode {
  return (
    <section id="answer" class="card" aria-label="Answer">
      {props.above}
      <p id="question" class="quiet">
        {capitalised(props.question ?? "") || null}
      </p>
      <div id="headline" class="spread">
        <h1>
          <span id="status" role="status" class={headline.length > SHORT_HEADLINE ? "long" : ""}>
            {headline}
          </span>
        </h1>
        {search && <StopButton search={search} />}
        {props.beside}
      </div>
      <p id="detail">{props.detail || null}</p>
      {search?.phase === "slow" && search.progress && (
        <p id="progress" class="quiet">
          {search.progress}
        </p>
      )}
      <FaultList faults={faults} />
      {notes.map((note) => (
        <p class="note quiet">{sentence(note)}</p>
      ))}
      {props.children}
    </section>
  );
}

function StopButton({ search }: { search: Running }): VNode | null {
  if (search.phase === "slow") return <Button onClick={() => search.stop()}>Stop</Button>;
  if (search.phase !== "stopped") return null;
  return <Button onClick={() => search.resume()}>Search again</Button>;
}

/** It comes into view, unless it `isQuiet`, as while the user types. */
export function FaultList({
  faults,
  isQuiet,
}: {
  faults: Fault[];
  isQuiet?: boolean;
}): VNode | null {
  const list = useInView<HTMLDivElement>(!isQuiet && faults.map(({ message }) => message).join());
  if (faults.length === 0) return null;
  // A FEN is too much typing to throw away for a typo.
  const given = faults.filter(({ name }) => link.has(name) && name !== "fen");
  const labels = new Set(given.map(({ label }) => label));
  const reset = (): void => link.change(Object.fromEntries(given.map(({ name }) => [name, null])));
  return (
    <div class="faults" role="alert" ref={list}>
      {faults.map(({ label, message }) => (
        <p>
          {label && <b>{label}: </b>}
          {message}
        </p>
      ))}
      {given.length > 0 && <Button onClick={reset}>Reset {[...labels].join(", ")}</Button>}
    </div>
  );
}

/** Why what the user did was not taken. No member of the link is to blame. */
export function refusal(message: string, label = ""): Fault {
  return { name: "", label, message: label ? message : sentence(message) };
}

/** Steps from 0 to `last`. */
export function Stepper({ name, step, last }: { name: string; step: number; last: number }): VNode {
  const to = (other: number) => () => link.stepTo(other);
  return (
    <div id="stepper" class="spread">
      <span class="quiet" aria-live="polite">
        {name}
      </span>
      <span class="row">
        <IconButton icon="previous" name="Previous" onClick={step > 0 && to(step - 1)} />
        <IconButton id="forward" icon="next" name="Next" onClick={step < last && to(step + 1)} />
      </span>
    </div>
  );
}
