/** The goal of the puzzle that is being edited, and how it follows the board. */

import * as link from "../link";
import { Placement } from "./placement";
import { PuzzleState, puzzleOf } from "./state";

/** Each goal's member of the link, and its title. */
export const GOALS = {
  capture: "Capture",
  reach: "Reach",
  stars: "Stars",
  visit: "Visit in order",
  arrange: "Arrange",
  diagram: "Reach a diagram",
  castle: "Castle",
  check: "Check",
  mate: "Mate",
  stalemate: "Stalemate",
  helpmate: "Helpmate",
  helpstalemate: "Helpstalemate",
  selfmate: "Selfmate",
};

export const NO_GOAL: link.Changes = Object.fromEntries(
  Object.keys(GOALS).map((goal) => [goal, null]),
);

export const ARRANGE_HINT =
  "Set the pieces as they should end, take the target from the board, and set them as they start.";

export const currentGoal = (): string => Object.keys(GOALS).find(link.has) ?? "stars";
export const isArrangement = (goal: string): boolean => goal === "arrange" || goal === "diagram";

export function chooseGoal(goal: string): void {
  const state = puzzleOf(link.query());
  const square = state.name(state.setting.targets[0] ?? "0,0");
  const placement = new Placement(state.setting.position).text();
  const targets: Record<string, string> = {
    capture: "all",
    reach: square,
    visit: square,
    arrange: placement,
    diagram: placement,
  };
  const changes: link.Changes = { ...NO_GOAL, by: null, [goal]: targets[goal] ?? "" };
  if (!isArrangement(goal)) changes["both-sides"] = changes.alternate = null;
  // Stars that the link listed would go with their goal.
  if (link.get("stars") && !state.fenFault()) changes.fen = state.setting.fen;
  link.change(changes);
}

/** What a click with the target tool does. */
export function markTarget(square: string): void {
  const state = puzzleOf(link.query());
  const name = state.name(square);
  const isEnemy = state.isEnemy(new Placement(state.setting.position).cells.get(square) ?? "");
  if (link.has("visit")) link.change({ visit: `${link.get("visit")} ${name}`.trim() });
  else link.change({ ...NO_GOAL, by: null, [isEnemy ? "capture" : "reach"]: name });
}

/** The `changes` to a position, with those that keep a capture possible, or else leave the goal to the stars. */
export function withGoalFollowing(changes: link.Changes): link.Changes {
  const next = new PuzzleState(link.query(changes));
  if (next.fenFault()) return changes;
  const letters = next.setting.position.figures.map(({ letter }) => letter);
  const hasEnemy = letters.some((letter) => next.isEnemy(letter));
  const hasNoGoal = !Object.keys(GOALS).some(link.has) && !letters.includes("@");
  if (hasNoGoal && hasEnemy) return { ...changes, capture: "any" };
  if (!link.has("capture")) return changes;
  if (!hasEnemy) return { ...changes, capture: null };
  const isGone = next.setting.faults.some(({ name }) => name === "capture" || name === "goal");
  return isGone ? { ...changes, capture: "any" } : changes;
}
