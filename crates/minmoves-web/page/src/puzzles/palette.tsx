/** The pieces and tools that a puzzle is edited with. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { figureImage, figureName } from "../board/images";
import { IconButton } from "../ui/buttons";

const TOOLS = [
  ["move", "move", "Move pieces"],
  ["target", "target", "Mark the target"],
  ["*", "wall", "Wall"],
  ["erase", "erase", "Erase"],
] as const;

interface Props {
  tool: string;
  onChoose(tool: string): void;
  /** A piece is let go. Returns whether that was on the board. */
  onDrop(letter: string, event: PointerEvent): boolean;
}

export function Palette({ tool, onChoose, onDrop }: Props): VNode {
  // A drag with a mouse ends in a click on its button, which must not choose that tool.
  const wasDragged = useRef(false);
  const figure = (letter: string): VNode => (
    <button
      type="button"
      title={figureName(letter)}
      aria-label={figureName(letter)}
      aria-pressed={letter === tool}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerUp={(event) => (wasDragged.current = onDrop(letter, event))}
      onClick={({ detail: clicks }) => (clicks === 0 || !wasDragged.current) && onChoose(letter)}
    >
      <img src={figureImage({ letter, isDefined: false }).src} alt="" />
    </button>
  );
  return (
    <div id="palette" class="tools" role="group" aria-label="Tools">
      <span class="row">{[..."KQRBNP"].map(figure)}</span>
      <span class="row">{[..."kqrbnp"].map(figure)}</span>
      <span class="row">
        {TOOLS.map(([one, icon, name]) => (
          <IconButton {...{ icon, name }} isChosen={one === tool} onClick={() => onChoose(one)} />
        ))}
        {figure("@")}
      </span>
    </div>
  );
}
