/** The fields of a puzzle. */

import type { VNode } from "preact";

import * as link from "../link";
import { Button } from "../ui/buttons";
import { ListField, More, Switch, TextField } from "../ui/fields";
import { useTransfers } from "../ui/transfers";
import { fenFields } from "./editor";
import {
  ARRANGE_HINT,
  GOALS,
  NO_GOAL,
  chooseGoal,
  currentGoal,
  isArrangement,
  withGoalFollowing,
} from "./goal";
import { Placement } from "./placement";
import { puzzleOf } from "./state";

const PRESETS = {
  "fen=q7/8/8/8/B7/8/8/R7&capture=a8": "Rook and bishop take the queen",
  "fen=8/2rr4/8/8/4k3/7p/7q/5B2&check&rules=safe": "A bishop's maze",
  "fen=8/8/2@2@2/8/1@2@3/8/3@4/1N6": "A knight collects stars",
  "fen=n1n/3/N1N&arrange=N1N/3/n1n&both-sides": "The knights change places",
  "fen=8/8/8/1K1p4/3P4/8/k2p4/2B2B2+b&helpmate": "A series helpmate, by Gerd Rinder",
  "fen=8/8/8/8/8/8/8/8": "An empty board",
};

const RULES = {
  "": "As usual",
  free: "Free",
  safe: "Safe (maze)",
  guarded: "Guarded",
  apart: "Apart",
  series: "Series",
};

/** What each goal's target looks like, for those that have one. */
const TARGETS: Record<string, string> = {
  capture: "a8, any or all",
  reach: "h8",
  visit: "c3 d5",
  arrange: "a FEN",
  diagram: "a FEN",
};

const SWITCHES = {
  "no-capture": "No captures",
  "both-sides": "Both sides move (to arrange)",
  alternate: "The sides take turns",
  circe: "Circe: captured pieces return",
};

/** An empty FEN stays in the link, which keeps the puzzles in view. */
const setFen = (fen: string): void => link.change(withGoalFollowing({ fen }));

function setSide(side: string): void {
  const [placement, , ...rest] = fenFields();
  setFen([placement, side, ...rest].join(" "));
}

export function PuzzleForm({ onResize }: { onResize(size: string): void }): VNode {
  const { position, rules, whiteMoves } = puzzleOf(link.query()).setting;
  const goal = currentGoal();
  useTransfers((pasted) => typeof pasted === "string" && setFen(pasted.trim()));
  const preset = Object.keys(PRESETS).find(link.isAt) ?? "";
  const sides = { w: "White", b: "Black" };
  return (
    <div class="card">
      <div class="fields">
        <ListField
          label="Example"
          isWide
          options={PRESETS}
          value={preset}
          other="Your own"
          onChange={link.visit}
        />
        <ListField label="Goal" options={GOALS} value={goal} onChange={chooseGoal} />
        <TextField
          label="Target"
          name={goal}
          placeholder={TARGETS[goal]}
          disabled={!TARGETS[goal]}
          onChange={(target) => link.change({ ...NO_GOAL, [goal]: target })}
        />
        <ListField label="Rules" name="rules" options={RULES} />
        <ListField
          label="Who moves"
          options={sides}
          value={whiteMoves ? "w" : "b"}
          onChange={setSide}
        />
        <p class="wide quiet">{isArrangement(goal) ? ARRANGE_HINT : rules}</p>
        {isArrangement(goal) && (
          <Button
            class="wide"
            onClick={() => link.change({ [goal]: new Placement(position).text() })}
          >
            Take the target from the board
          </Button>
        )}
        <TextField label="FEN" name="fen" isWide onChange={setFen} />
      </div>
      <More title="More" names={["define", "promote", "by", ...Object.keys(SWITCHES)]}>
        <div class="fields">
          <TextField label="Board" value={position.size.replace(",", "x")} onChange={onResize} />
          <TextField label="Other pieces" name="define" placeholder="C=camel" />
          <TextField label="Pawns become" name="promote" placeholder="QRBN" />
          <TextField label="Reach with" name="by" placeholder="any piece" />
        </div>
        {Object.entries(SWITCHES).map(([name, label]) => (
          <Switch {...{ name, label }} />
        ))}
      </More>
    </div>
  );
}
