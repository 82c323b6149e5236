/** A coach composes a set of puzzles, and prints the sheet. */

import * as answer from "./answer";
import { byId, make, svgAddress } from "./dom";
import * as link from "./link";
import type { Searcher } from "./searcher";
import type { PuzzleSet } from "./shapes";

const printButton = byId("print", HTMLButtonElement);
const saveButton = byId("save", HTMLButtonElement);

export class ComposeView {
  private sheet = "";
  private frame?: HTMLIFrameElement;

  constructor(private readonly searcher: Searcher) {
    printButton.onclick = () => {
      this.frame?.remove();
      const frame = (this.frame = make("iframe", {
        srcdoc: this.sheet,
        className: "unseen",
        title: "Sheet",
        tabIndex: -1,
      }));
      frame.onload = () => frame.contentWindow?.print();
      document.body.append(frame);
    };
    saveButton.onclick = () => {
      const href = URL.createObjectURL(new Blob([this.sheet], { type: "text/html" }));
      make("a", { href, download: "puzzles.html" }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
  }

  show(): void {
    answer.showQuestion(
      link.has("star-count")
        ? "Star levels"
        : "Chess mazes: give check, and never stop where you could be taken",
    );
    answer.showStepper();
    answer.showFaults([]);
    this.showSet(undefined);
    this.searcher.run(async (ask) => {
      const outcome = await ask("generate", link.query());
      if (outcome.status === "bad") answer.showFaults(outcome.faults);
      else if (outcome.status === "solved") this.showSet(outcome.answer);
      else
        answer.show(
          "Limit reached",
          "No such puzzles were found. Ask for another number of moves, with at least one for each star.",
        );
    });
  }

  private showSet(set: PuzzleSet | undefined): void {
    const puzzles = set?.puzzles ?? [];
    this.sheet = set?.sheet ?? "";
    printButton.disabled = saveButton.disabled = !set;
    if (set) answer.show(`${puzzles.length} puzzle${puzzles.length === 1 ? "" : "s"}`);
    const goal = link.get("star-count") ? "" : "&check&rules=safe";
    const cards = puzzles.map(({ fen, title, svg }, index) => {
      const href = `?${link.written([["fen", fen]])}${goal}&play`;
      return make(
        "a",
        { href },
        make("img", { src: svgAddress(svg), alt: "" }),
        make("span", {}, `${index + 1}. ${title}`),
      );
    });
    byId("set", HTMLElement).replaceChildren(...cards);
  }
}
