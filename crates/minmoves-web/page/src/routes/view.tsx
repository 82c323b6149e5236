/** One piece between two squares. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { moved, point } from "../board/camera";
import { RAMP_CSS } from "../board/images";
import type { Scene } from "../board/scene";
import { Stage } from "../board/stage";
import * as link from "../link";
import { useSearch } from "../search";
import type { Fault, Field, Route } from "../shapes";
import { Button, Icon } from "../ui/buttons";
import { Faults } from "../ui/fields";
import { usePassing } from "../ui/hooks";
import { moves } from "../words";
import { KEYS, type Tool, actionsOf } from "./actions";
import { RouteAnswer } from "./answer";
import { RouteForm } from "./form";
import { resize } from "./resize";
import { colouring, comparedMethod, useRoutes, workFor } from "./search";
import { isAsked, routeState, squaresOfEnd } from "./state";

const TOOLS: [Tool, string, string][] = [
  ["move", "Move", "Drag the piece and its target, or click a new target"],
  ["wall", "Walls", "Click or drag to paint and erase walls"],
  ["fence", "Fences", "Click or drag along the lines between squares"],
];

export function RoutesView(): VNode {
  const state = routeState();
  const [chosen, choose] = useState<Tool>("move");
  const tool = chosen === "fence" && !state.takesFences() ? "move" : chosen;
  const [mistakes = [], setMistakes] = usePassing<Fault[]>();
  const asked: string[] = (["piece", "from", "to"] as const).filter(isAsked);
  const faults = state.setting.faults.filter(({ name }) => !asked.includes(name));
  const isWhole = faults.length === 0 && asked.length === 0;
  const search = useSearch(isWhole ? link.query() : undefined, workFor(state));
  const routes = useRoutes(search);
  const index = Math.min(link.aside().step ?? 0, Math.max(routes.length - 1, 0));

  // The last colours stay while only an end or a wall changes, so that dragging does not flicker.
  const colours = search.found.colours ?? search.earlier.colours;
  const field = colours?.of === colouring(state) ? colours.field : undefined;
  const scene = sceneOf(search.found.route ? routes[index] : undefined, field);
  const canClear = state.setting.obstacles.length > 0 || link.aside().shelved?.length;
  const clear = (): void => link.change(state.withObstacles([]), { shelved: [] });
  return (
    <Faults.Provider value={[...faults, ...mistakes]}>
      <RouteAnswer {...{ search, faults, mistakes, routes, index }} />
      <Stage scene={scene} actions={actionsOf(tool)} tool={tool} keys={KEYS}>
        <div class="tools" role="group" aria-label="Tools">
          {TOOLS.map(([one, text, title]) => (
            <Button
              title={title}
              isChosen={one === tool}
              onClick={(one !== "fence" || state.takesFences()) && (() => choose(one))}
            >
              <Icon name={one} />
              {text}
            </Button>
          ))}
          {canClear ? (
            <Button class="plain" onClick={clear}>
              Clear walls
            </Button>
          ) : null}
        </div>
        {field && <Legend top={field.top} />}
      </Stage>
      <RouteForm efforts={search.found.efforts} onResize={(board) => setMistakes(resize(board))} />
    </Faults.Provider>
  );
}

function sceneOf(route: Route | undefined, field: Field | undefined): Scene {
  const { setting, walls, fences, scene } = routeState();
  const starts = squaresOfEnd("from");
  const isHeat = !comparedMethod();
  const [lone] = isHeat && starts.length === 1 && !isAsked("piece") ? starts : [];
  // Until it is known how it moves, it is a token.
  const figure = isAsked("piece") ? { letter: "S", isDefined: true } : setting.figure;
  return {
    size: setting.size,
    walls,
    fences,
    field,
    route,
    figures: starts.map((square) => ({ ...figure, square })),
    targets: squaresOfEnd("to"),
    names: (square) => scene.names(square),
    dots: () => (lone ? setting.moves.map((step) => String(moved(point(lone), step))) : []),
    showsNumbers: isHeat,
  };
}

function Legend({ top }: { top: number }): VNode {
  const [low, high] = comparedMethod() ? ["first", "last"] : ["0", moves(top)];
  return (
    <div id="legend" class="quiet">
      {low}
      <i style={{ background: RAMP_CSS }} />
      {high}
    </div>
  );
}
