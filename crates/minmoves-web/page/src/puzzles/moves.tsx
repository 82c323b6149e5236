/** The moves of a line. However long it is, the latest that was made is in view. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Line } from "../shapes";
import { Button } from "../ui/buttons";

interface Props {
  line: Line;
  made: number;
  /** With this, the moves are buttons that step through the line. */
  onChoose?(made: number): void;
}

export function MoveList({ line, made, onChoose }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  // Only the list scrolls, or the board would move under a finger.
  useLayoutEffect(() => {
    const latest = list.current?.children[Math.max(made - 1, 0)];
    if (!list.current || !(latest instanceof HTMLElement)) return;
    list.current.scrollTop = latest.offsetTop + latest.offsetHeight - list.current.clientHeight;
  }, [line, made]);
  const chip = (san: string, index: number): VNode =>
    onChoose ? (
      <Button class="small" isChosen={index + 1 === made} onClick={() => onChoose(index + 1)}>
        {san}
      </Button>
    ) : (
      <span>{san}</span>
    );
  return (
    <div id="line" class="row" ref={list}>
      {line.san.map(chip)}
      {onChoose && line.replySan && <span>then {line.replySan}</span>}
    </div>
  );
}
