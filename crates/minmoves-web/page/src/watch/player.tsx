/** Play, pause and step through a number of visits. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import * as link from "../link";
import { Button } from "../ui/buttons";

/** Visits a second. */
const SPEEDS = { Slow: 2, Steady: 12, Fast: 200 };

/** How many of so many visits are shown as made. */
export const countOf = (length: number): number => Math.min(link.aside().step ?? 0, length);

export function Player({ length }: { length: number }): VNode {
  const [speed, setSpeed] = useState(SPEEDS.Steady);
  // It plays until the page goes to another question.
  const [playedVisit, setPlayedVisit] = useState(0);
  const isPlaying = playedVisit === link.counts.visits;
  const goTo = (count: number): void => link.stepTo(Math.min(Math.max(count, 0), length));
  const pause = (): void => {
    setPlayedVisit(0);
    link.flush();
  };
  const stopAt = (count: number): void => {
    goTo(count);
    setPlayedVisit(0);
  };
  const play = (): void => {
    goTo(countOf(length) === length ? 1 : countOf(length) + 1);
    setPlayedVisit(link.counts.visits);
  };

  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    let lastTime = performance.now();
    // The visits that are due, with a fraction.
    let due = 0;
    const advance = (): void => {
      const now = performance.now();
      due += ((now - lastTime) / 1000) * speed;
      lastTime = now;
      frame = requestAnimationFrame(advance);
      if (due >= 1) goTo(countOf(length) + Math.floor(due));
      due %= 1;
      if (countOf(length) === length) pause();
    };
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed]);

  return (
    <div id="player">
      <div class="row">
        <Button id="play" class="main" onClick={isPlaying ? pause : play}>
          {isPlaying ? "Pause" : "Play"}
        </Button>
        <Button onClick={() => stopAt(countOf(length) - 1)}>Back</Button>
        <Button onClick={() => stopAt(countOf(length) + 1)}>Step</Button>
        <Button onClick={() => stopAt(length)}>End</Button>
        <select
          id="speed"
          aria-label="Speed"
          value={speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {Object.entries(SPEEDS).map(([title, value]) => (
            <option value={value}>{title}</option>
          ))}
        </select>
      </div>
      <input
        id="moment"
        type="range"
        aria-label="Visits made"
        min={0}
        max={length}
        value={countOf(length)}
        onInput={({ currentTarget }) => stopAt(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
