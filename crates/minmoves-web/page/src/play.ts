/** A pupil plays the puzzle, and is told whether it was done in the minimum. */

import * as answer from "./answer";
import { figureName } from "./board/images";
import type { Actions, BoardView } from "./board/view";
import { byId, make } from "./dom";
import * as link from "./link";
import { PuzzleState, RULES } from "./puzzle-state";
import type { Ask, Searcher } from "./searcher";
import type { Move, Played } from "./shapes";

const verdict = byId("verdict", HTMLElement);
const promotions = byId("promotions", HTMLElement);

export class PlayView implements Actions {
  private state = new PuzzleState("");
  private words: string[] = [];
  private onward: Move[] = [];
  private minimum?: number;

  constructor(
    private readonly board: BoardView,
    private readonly searcher: Searcher,
  ) {
    byId("undo", HTMLElement).onclick = () => this.play(this.words.slice(0, -1));
    byId("restart", HTMLElement).onclick = () => this.play([]);
    byId("reveal", HTMLElement).onclick = () => link.visit(link.query({ play: null }));
  }

  show(): void {
    this.state.scene.free();
    this.state = new PuzzleState(link.query());
    const { faults, task, rules, position } = this.state.setting;
    [this.minimum, this.onward, this.words] = [undefined, [], []];
    answer.showQuestion(task ?? "");
    answer.showStepper();
    const how = `${link.has("both-sides") ? "Either side may move" : "Only one side moves"}. Drag a piece, or click it and then its square.`;
    byId("how", HTMLElement).textContent = `${how} ${RULES[rules ?? ""] ?? ""}`;
    if (answer.showFaults(faults)) this.board.show(this.state.picture(position), this);
    else this.play([]);
  }

  grabs(square: string): boolean {
    return this.onward.some((move) => move.from === square);
  }

  drop(from: string, to: string | undefined): void {
    if (!to) return;
    const word = this.state.name(from) + this.state.name(to);
    const choices = this.onward
      .filter((move) => move.from === from && move.to === to)
      .flatMap((move) => move.promotion ?? []);
    if (choices.length === 0) return this.play([...this.words, word]);
    const button = (letter: string): HTMLElement =>
      make(
        "button",
        { onclick: () => this.play([...this.words, word + letter.toLowerCase()]) },
        figureName(letter).replace("White ", ""),
      );
    const buttons = choices.map(button);
    tell("What does the pawn become?");
    promotions.replaceChildren(...buttons);
    buttons[0]?.focus();
  }

  private play(words: string[]): void {
    promotions.replaceChildren();
    let played: Played;
    try {
      played = JSON.parse(this.state.scene.play(words.join(" ")));
    } catch (error) {
      return tell(`${(error instanceof Error ? error.message : "").replace(/^'\w+'/, "That")}.`, "bad");
    }
    const { line, onward } = played;
    [this.words, this.onward] = [words, onward];
    tell(words.length === 0 ? "" : `${answer.moves(words.length)} so far.`);
    byId("line", HTMLElement).replaceChildren(...line.san.map((san) => make("span", {}, san)));
    const [position = this.state.setting.position, last] = [line.positions.at(-1), line.moves.at(-1)];
    const dots = (held?: string): string[] =>
      onward.filter((move) => move.from === held).map((move) => move.to);
    this.board.show({ ...this.state.picture(position), dots, marked: last && [last.from, last.to] }, this);
    if (this.minimum === undefined) answer.expect();
    this.searcher.run((ask) => this.judge(ask));
  }

  private async judge(ask: Ask): Promise<void> {
    if (this.minimum === undefined) {
      this.minimum = answer.solved(await ask("solve", link.query()))?.moves.length;
      if (this.minimum === undefined) return tell("");
      answer.show(answer.moves(this.minimum));
    }
    const [outcome, made] = [
      await ask("verify", link.query(), this.words.join(" ")),
      answer.moves(this.words.length),
    ];
    const judgement = answer.solved(outcome);
    if (judgement === "shortest") tell(`Well done! You did it in the minimum, ${made}.`, "good");
    else if (judgement === "longer")
      tell(`Done in ${made}, but the minimum is ${this.minimum}. Try again!`, "bad");
    else if (this.onward.length === 0) tell("No move is left. Take one back.", "bad");
    else if (this.words.length === 0) tell("That is the minimum. Can you do it?");
    if (judgement !== "unfinished") this.onward = [];
  }
}

function tell(text: string, tone = ""): void {
  verdict.textContent = text;
  verdict.dataset.tone = tone;
}
