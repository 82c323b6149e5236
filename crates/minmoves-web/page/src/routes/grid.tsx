/** The box for a grid that is typed, pasted, dropped or chosen. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Fault } from "../shapes";
import { FaultList, refusal } from "../ui/answer";
import { Button } from "../ui/buttons";
import { TextField } from "../ui/fields";
import { usePassing, useRedraw } from "../ui/hooks";
import { useTransfers } from "../ui/transfers";
import { messageOf } from "../words";
import { takeGrid } from "./paste";

/** The command's options for a grid: each with its label and its placeholder. */
const FORMAT = [
  ["blocked", "Walls are", "such as 0"],
  ["open", "Open squares are", "such as 1"],
  ["skip-lines", "Lines above it", "as usual"],
  ["cell", "Pixels a square", "1"],
] as const;

interface Box {
  grid: string | File;
  format: Record<string, string>;
  /** Whether the format has been tried on this grid. It then goes with it. */
  isTried: boolean;
}

/** It outlasts a visit to another view. */
const box: Box = { grid: "", format: {}, isTried: false };

export function GridBox(): VNode {
  const redraw = useRedraw();
  const [fault, setFault] = usePassing<Fault>();
  const details = useRef<HTMLDetailsElement>(null);
  const chooser = useRef<HTMLInputElement>(null);

  const use = (): void => {
    redraw();
    if (!box.grid) return;
    box.isTried = true;
    const shown = (): void =>
      document.getElementById("board")?.scrollIntoView({ block: "nearest" });
    takeGrid(new Blob([box.grid]), box.format).then(shown, (error) => {
      if (details.current) details.current.open = true;
      setFault(refusal(messageOf(error), "Grid"));
    });
  };
  const clear = (): void => {
    if (box.isTried) box.format = {};
    box.isTried = false;
  };
  const put = (grid: string | File | undefined): void => {
    if (!grid) return;
    clear();
    box.grid = grid;
    use();
  };
  useTransfers(put);

  const setFormat = (name: string) => (value: string) => {
    box.format = { ...box.format, [name]: value };
    use();
  };
  return (
    <details id="grid-box" ref={details}>
      <summary>Paste or drop a grid</summary>
      <div class="fields">
        <label class="wide">
          Grid
          <textarea
            rows={5}
            wrap="off"
            spellcheck={false}
            value={typeof box.grid === "string" ? box.grid : ""}
            placeholder={typeof box.grid === "string" ? "S..#\n.#..\n...E" : box.grid.name}
            onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
              if (selectionEnd - selectionStart === value.length) clear();
            }}
            onInput={({ currentTarget }) => {
              box.grid = currentTarget.value;
              redraw();
            }}
          />
        </label>
        {FORMAT.map(([name, label, placeholder]) => (
          <TextField
            {...{ label, placeholder }}
            value={box.format[name] ?? ""}
            onChange={setFormat(name)}
          />
        ))}
      </div>
      <div class="row">
        <Button onClick={use}>Use this grid</Button>
        <Button onClick={() => chooser.current?.click()}>Choose a file</Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            put(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
      </div>
      <FaultList faults={fault ? [fault] : []} />
      <p class="quiet">
        Text, a maze drawn with lines, CSV, JSON, a printed array, .npy or a PNG. S and E mark the
        ends.
      </p>
    </details>
  );
}
