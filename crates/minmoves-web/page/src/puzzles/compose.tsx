/** A coach composes a set of puzzles, prints the sheet, and gives the class a link. */

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { describeSet, sheet } from "../../wasm/engine.js";
import * as link from "../link";
import { addressForPupil } from "../seal";
import { useSearch } from "../search";
import type { Card, Fault } from "../shapes";
import { Answer, NO_ANSWER, type Told, told } from "../ui/answer";
import { Button, CopyButton } from "../ui/buttons";
import { Faults, ListField, TextField } from "../ui/fields";
import { counted, svgAddress } from "../words";
import { setOf } from "./set";

const PIECES = ["knight", "bishop", "rook", "queen"];
/** How long a saved sheet's address must stay good. */
const SAVE_MILLISECONDS = 60_000;

/** The finished sets by their queries, so that going back composes nothing. */
const composed = new Map<string, Card[]>();

export function ComposeView(): VNode {
  const query = link.query();
  const { faults, wanted } = useMemo<{ faults: Fault[]; wanted: number }>(
    () => JSON.parse(describeSet(query)),
    [query],
  );
  const search = useSearch<{ cards: Card[] }>(
    faults.length > 0 ? undefined : query,
    async (ask, find) => {
      if (!composed.has(query)) {
        await ask("generate", query);
        composed.set(query, search.cards);
      }
      find({ cards: composed.get(query) });
    },
  );
  const finished = composed.get(query);
  const cards = finished ?? search.cards;

  /** The first puzzles of a set are the set of that many. */
  const stop = (): void => {
    if (cards.length === 0) return search.stop();
    const puzzles = String(cards.length);
    composed.set(link.query({ puzzles }), [...cards]);
    // A button may be waiting for the set.
    search.find({ cards });
    link.change({ puzzles });
  };
  const { phase, atLeast, failure } = search;
  const progress = `${cards.length} of ${wanted}`;
  const running = { phase, atLeast, failure, progress, stop, resume: () => search.resume() };
  let news = finished ? setInWords(finished, wanted) : told(running, undefined, () => NO_ANSWER);
  if (!finished && phase === "slow") news = { headline: "Composing…" };

  const isStarred = link.get("star-count") !== "";
  const goal = isStarred ? "" : "&check&rules=safe";
  const setQuery = (set: Card[]): string =>
    link.written([["set", setOf(set.map(({ fen }) => fen))]]) + goal;
  const sheetOf = (set: Card[]): string => {
    const puzzles = set.map(({ fen }) => link.written([["fen", fen]]) + goal);
    return sheet(
      query,
      puzzles,
      set.map(({ line }) => line),
    );
  };
  const mayHaveSet = finished ? finished.length > 0 : search.isRunning;
  const whole = (): Promise<Card[]> =>
    search.until((found) => (found.cards?.length ? found.cards : undefined));
  // If no set comes, the card says why.
  const withSheet = (use: (html: string) => void) =>
    mayHaveSet &&
    (() =>
      void whole().then(
        (set) => use(sheetOf(set)),
        () => {},
      ));
  const cardsQuery = setQuery(cards);
  return (
    <Faults.Provider value={faults}>
      <Answer
        {...(faults.length > 0 ? NO_ANSWER : news)}
        question={
          isStarred
            ? "Star levels"
            : "Chess mazes: give check, and never stop where you could be taken"
        }
        search={running}
        faults={faults}
      >
        <div class="row">
          <Button class="main" onClick={withSheet(print)}>
            Print the sheet
          </Button>
          <Button onClick={withSheet(save)}>Save it</Button>
          <CopyButton
            label="Copy link for a pupil"
            text={mayHaveSet && (async () => addressForPupil(setQuery(await whole())))}
          />
        </div>
      </Answer>
      <section id="set" aria-label="Puzzles">
        {cards.map(({ title, svg }, index) => (
          <a href={link.address(`${cardsQuery}&number=${index + 1}`)}>
            <img src={svgAddress(svg)} alt="" />
            <span>
              {index + 1}. {title}
            </span>
          </a>
        ))}
      </section>
      <ComposeForm />
    </Faults.Provider>
  );
}

function ComposeForm(): VNode {
  return (
    <div class="card">
      <div class="fields">
        <ListField
          label="Piece"
          name="piece"
          options={PIECES}
          value={link.get("piece").toLowerCase() || "knight"}
        />
        <TextField label="Moves" name="moves" range={[1]} placeholder="5" />
        <TextField label="Puzzles" name="puzzles" range={[1, 100]} placeholder="1" />
        <TextField label="Stars" name="star-count" range={[1, 16]} placeholder="none: mazes" />
        <TextField label="Set number" name="seed" range={[0]} placeholder="0" />
      </div>
      <p class="quiet">
        Each puzzle has exactly one shortest solution. Click one to play it. The link for a pupil
        has the whole set, and no answers.
      </p>
    </div>
  );
}

function setInWords(cards: Card[], wanted: number): Told {
  if (cards.length === wanted) return { headline: counted(wanted, "puzzle") };
  const advice = "Ask for another number of moves, with at least one for each star.";
  const found = cards.length > 0 ? `Only ${cards.length} of ${wanted}` : "No such puzzles";
  return { headline: "Limit reached", detail: `${found} were found. ${advice}` };
}

function print(html: string): void {
  document.getElementById("sheet")?.remove();
  const frame = document.createElement("iframe");
  Object.assign(frame, {
    id: "sheet",
    srcdoc: html,
    className: "unseen",
    title: "Sheet",
    tabIndex: -1,
  });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

function save(html: string): void {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "puzzles.html" }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_MILLISECONDS);
}
