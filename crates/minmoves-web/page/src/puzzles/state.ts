/** The puzzle that the link describes, which the editor and the pupil's view both show. */

import { PuzzleScene } from "../../wasm/engine.js";
import type { Scene } from "../board/scene";
import type { Fault, Position, PuzzleSetting } from "../shapes";
import { lastOf } from "../ui/hooks";

export class PuzzleState {
  readonly scene: PuzzleScene;
  readonly setting: PuzzleSetting;

  constructor(query: string) {
    this.scene = new PuzzleScene(query);
    this.setting = JSON.parse(this.scene.describe());
  }

  name(square: string): string {
    return this.scene.names(square)[0] ?? square;
  }

  /** Whether a FEN's letter is a piece of the side to move. */
  isMovers(letter: string): boolean {
    return (this.setting.whiteMoves ? /[A-Z]/ : /[a-z]/).test(letter);
  }

  isEnemy(letter: string): boolean {
    return /[a-z]/i.test(letter) && !this.isMovers(letter);
  }

  /** Why the FEN cannot be read, if it cannot. */
  fenFault(): Fault | undefined {
    return this.setting.faults.find(({ name }) => name === "fen");
  }

  picture(position: Position): Scene {
    const { targets, wanted } = this.setting;
    return {
      ...position,
      targets,
      isInOrder: true,
      wanted: wanted?.figures,
      names: (square) => this.scene.names(square),
    };
  }
}

export const puzzleOf = lastOf((query) => new PuzzleState(query));
