/** The board, with the tools under it. */

import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import * as link from "../link";
import { IconButton } from "../ui/buttons";
import type { Actions } from "./actions";
import type { Scene } from "./scene";
import { BoardView, isFixed } from "./view";

interface StageProps {
  scene: Scene;
  actions: Actions;
  /** What is held is put down when this changes, and when the page's state does. */
  tool?: string;
  /** For tools that reach onto the board. */
  board?: RefObject<BoardView | null>;
  /** What other keys do. */
  keys?: string;
  children?: ComponentChildren;
}

export function Stage({ scene, actions, ...props }: StageProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const own = useRef<BoardView>(null);
  const board = props.board ?? own;
  const [announced, announce] = useState("");
  useLayoutEffect(() => {
    if (canvas.current) board.current = new BoardView(canvas.current, announce);
  }, []);
  useLayoutEffect(() => board.current?.putDown(), [props.tool, link.counts.changes]);
  useLayoutEffect(() => board.current?.show(scene, actions));
  return (
    <section id="stage" aria-label="Board">
      <canvas
        id="board"
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="Board"
        aria-describedby="keys"
      />
      <div id="under" class="spread">
        {props.children}
        {!isFixed(scene.size) && (
          <div id="zoom" class="tools">
            <IconButton icon="plus" name="Zoom in" onClick={() => board.current?.zoom(2)} />
            <IconButton icon="minus" name="Zoom out" onClick={() => board.current?.zoom(0.5)} />
            <IconButton
              icon="fit"
              name="Show the whole route"
              onClick={() => board.current?.fit()}
            />
          </div>
        )}
      </div>
      <p id="keys" class="quiet">
        Arrow keys choose a square. Enter picks up, puts down or uses the tool, and Escape lets go.{" "}
        {props.keys}
      </p>
      <p id="cursor" class="unseen" aria-live="polite">
        {announced}
      </p>
    </section>
  );
}
