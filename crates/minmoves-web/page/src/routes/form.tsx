/** The fields of a route question. */

import type { VNode } from "preact";

import * as link from "../link";
import type { Effort } from "../shapes";
import { Button } from "../ui/buttons";
import { More, Switch, TextField } from "../ui/fields";
import { counted, grouped } from "../words";
import { GridBox } from "./grid";
import { PieceChooser } from "./piece";
import { METHODS, comparedMethod } from "./search";
import { routeState, squaresOfEnd } from "./state";

/** A longer end gets a line of its own. */
const SHORT_FIELD = 8;
const SIZES = [
  ["8", "8"],
  ["12x8", "12×8"],
  ["24", "24"],
  ["1000", "1000"],
  ["inf", "Infinite"],
] as const;

interface Props {
  efforts?: Record<string, Effort>;
  onResize(board: string): void;
}

export function RouteForm({ efforts = {}, onResize }: Props): VNode {
  const state = routeState();
  const from = link.get("from") || (state.listed(squaresOfEnd("from")) ?? "");
  const to = link.get("to") || (state.listed(squaresOfEnd("to")) ?? "");
  const board = link.get("board") || state.sizeText();
  const isLong = [from, to, board].some((text) => text.length > SHORT_FIELD);
  return (
    <div class="card">
      <PieceChooser />
      <div class={`fields ${isLong ? "stacked" : "three"}`}>
        <TextField label="From" name="from" value={from} />
        <TextField label="To" name="to" value={to} />
        <TextField label="Board" name="board" value={board} onChange={onResize} />
      </div>
      <div class="row" role="group" aria-label="Sizes">
        {SIZES.map(([size, text]) => (
          <Button class="small" onClick={() => onResize(size)}>
            {text}
          </Button>
        ))}
      </div>
      <Switch
        label="Heat map"
        isOn={!link.has("no-heat")}
        onChange={(isOn) => link.change({ "no-heat": isOn ? null : "" })}
      />
      {!state.setting.spends && (
        <Switch
          label="Squares that each method visits"
          name="compare"
          onChange={(isOn) => link.change({ compare: isOn ? "bfs" : null })}
        />
      )}
      {comparedMethod() && <MethodList efforts={efforts} />}
      <MazeRules />
      <GridBox />
    </div>
  );
}

function MethodList({ efforts }: { efforts: Record<string, Effort> }): VNode {
  return (
    <fieldset id="methods" aria-label="Methods">
      {Object.entries(METHODS).map(([method, title]) => (
        <label class="switch">
          <input
            type="radio"
            name="visits"
            checked={method === comparedMethod()}
            onClick={() => link.change({ compare: method })}
          />
          {title}
          <span class="quiet">{effortInWords(efforts[method])}</span>
        </label>
      ))}
    </fieldset>
  );
}

function effortInWords(effort: Effort | undefined): string {
  if (!effort) return "…";
  const { visited, squares, isWhole } = effort;
  if (!isWhole) return `gave up at ${grouped(visited)}`;
  if (visited === 0) return "needs no search";
  return visited > squares
    ? `${counted(visited, "visit")} to ${counted(squares, "square")}`
    : counted(squares, "visit");
}

function MazeRules(): VNode {
  // Neither of the two is of use alone.
  const setSpecial = (special: string): void =>
    link.change({
      special: special || null,
      "special-moves": special ? link.get("special-moves") || "1" : null,
    });
  const setSpecialMoves = (count: string): void =>
    link.change({
      special: count ? link.get("special") || "knight" : null,
      "special-moves": count || null,
    });
  return (
    <More title="Rules of a maze" names={["corners", "breaks", "special", "special-moves"]}>
      <Switch
        label="No cutting corners"
        isOn={link.get("corners").toLowerCase() === "avoid"}
        onChange={(isOn) => link.change({ corners: isOn ? "avoid" : null })}
      />
      <div class="fields three">
        <TextField label="Walls to break" name="breaks" range={[0]} placeholder="0" />
        <TextField
          label="Special piece"
          name="special"
          placeholder="knight"
          onChange={setSpecial}
        />
        <TextField
          label="Its moves"
          name="special-moves"
          range={[0]}
          placeholder="0"
          onChange={setSpecialMoves}
        />
      </div>
    </More>
  );
}
