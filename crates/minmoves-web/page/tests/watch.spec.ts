import { execFileSync } from "node:child_process";

import {
  type Search,
  aStar,
  breadthFirst,
  capture,
  depthFirst,
  fromBothEnds,
  inAQuadrant,
} from "../src/watch/methods";
import { answer, button, click, colourAt, drag, expect, stopClock, test } from "./helpers";

const RUN_PYTHON = `
import json, sys, methods
for side, call in json.load(sys.stdin):
    methods.side = side
    methods.visits.clear()
    print(eval(call, vars(methods)), *(f"{x},{y}" for x, y in methods.visits))
`;

const squaresOf = (side: number, least = 0) =>
  Array.from(
    { length: side * side },
    (_, index) => `${least + (index % side)},${least + Math.floor(index / side)}`,
  );

/** Each question, with each method's call in Python and its search on the page. */
function* questions(): Generator<{ side: number | null; searches: Record<string, Search> }> {
  const knight = (from: string, to: string, side: number | null, most: number) => ({
    [`breadth_first((${from}), (${to}))`]: breadthFirst(from, to, side),
    [`depth_first((${from}), (${to}), ${most})`]: depthFirst(from, to, side, most),
    [`from_both_ends((${from}), (${to}))`]: fromBothEnds(from, to, side),
    [`a_star((${from}), (${to}))`]: aStar(from, to, side),
  });
  for (const side of [3, 4, 8]) {
    for (const from of squaresOf(Math.min(side, 3))) {
      for (const to of squaresOf(side))
        yield { side, searches: knight(from, to, side, side * side) };
    }
  }
  for (const to of squaresOf(9, -4)) {
    yield {
      side: null,
      searches: { ...knight("0,0", to, null, 7), [`in_a_quadrant((${to}))`]: inAQuadrant(to) },
    };
  }
  for (const bishop of squaresOf(5)) {
    for (const queen of squaresOf(8).filter(
      (queen) => new Set(["2,2", bishop, queen]).size === 3,
    )) {
      yield {
        side: 8,
        searches: { [`capture((2,2), (${bishop}), (${queen}))`]: capture("2,2", bishop, queen) },
      };
    }
  }
}

test("the page visits what its Python visits, and all methods agree", () => {
  const calls = [];
  const lines = [];
  for (const { side, searches } of questions()) {
    const answers = new Set();
    for (const [call, search] of Object.entries(searches)) {
      const visits: string[] = [];
      let step = search.next();
      for (; !step.done; step = search.next()) visits.push(step.value.node.square);
      const route = step.value;
      const moves = route ? route.length - 1 : call.startsWith("capture") ? 2 : -1;
      // Only its ends are marked without a visit.
      expect(route?.slice(1, -1).filter((square) => !visits.includes(square)) ?? []).toEqual([]);
      answers.add(moves);
      calls.push([side, call]);
      lines.push([moves, ...visits].join(" "));
    }
    expect(answers.size).toBe(1);
  }
  const options = { cwd: "src/watch", input: JSON.stringify(calls), maxBuffer: 1 << 28 };
  const printed = execFileSync("python3", ["-B", "-c", RUN_PYTHON], options).toString();
  expect(printed.trimEnd().split(/\r?\n/)).toEqual(lines);
});

test("a search is stepped, played and paused", async ({ page }) => {
  await stopClock(page);
  await page.goto("/?watch=knight-steps");
  await expect(page.locator("#listing")).toContainText("def breadth_first(start, target):");
  await button(page, "Step").click();
  await expect(page.getByText("2 squares in the frontier")).toBeVisible();
  await button(page, "Play").click();
  await page.clock.runFor(1050);
  await button(page, "Pause").click();
  await page.clock.runFor(1050);
  // One step, one as Play is pressed, and twelve a second.
  await answer(page).toHaveText("14 visits");
  await button(page, "End").click();
  await answer(page).toHaveText("6 moves");
  await expect(page.getByText("After 64 visits.")).toBeVisible();
  await page.clock.resume();
  await button(page, "A*").click();
  await click(page, "b2");
  await button(page, "End").click();
  await answer(page).toHaveText("4 moves");
});

test("each method of the infinite board ends with the same answer", async ({ page }) => {
  await page.goto("/?watch=knight-infinite&to=-12,12");
  for (const method of ["Depth-first", "Breadth-first", "From both ends", "In a quadrant", "A*"]) {
    await button(page, method).click();
    await button(page, "End").click();
    await answer(page).toHaveText("8 moves");
  }
});

test("the queen's lines are blocked, and then free", async ({ page }) => {
  await page.goto("/?watch=capture-queen");
  await button(page, "End").click();
  await answer(page).toHaveText("2 moves");
  await drag(page, "e2", "e7");
  await button(page, "End").click();
  await answer(page).toHaveText("1 move");
});

test("the methods' counts stand side by side, with the helpers of the one shown", async ({
  page,
}) => {
  await page.goto("/?watch=1197&method=astar");
  await expect(page.getByRole("combobox", { name: "Problem" })).toHaveValue("knight-infinite");
  const counts = await page.locator("#lessons .quiet").allTextContents();
  for (const [index, method] of (await page.locator("#lessons button").all()).entries()) {
    await method.click();
    await button(page, "End").click();
    await expect(page.locator("#detail")).toContainText(`After ${counts[index]}`);
    // What is shown is a whole program.
    const code = await page.locator("#helpers, #listing").allTextContents();
    const name = /def (\w+)\((.*)\)/.exec(code[0]) ?? [];
    const call = `${name[1]}(${name[2].replace("start", "(0, 0)").replace("target", "(6, 3)").replace("most", "9")})`;
    const imports = "from collections import *; from heapq import *";
    const input = [imports, ...code, `print(${call})`].join("\n");
    expect(execFileSync("python3", { input }).toString().trim()).toBe("3");
  }
});

test("the search from the target has colours of its own, and a fold is told", async ({ page }) => {
  await page.goto("/?watch&method=bidirectional");
  await button(page, "End").click();
  const isRed = async (x: number, y: number) => {
    const [red, green] = await colourAt(page, x / 8, y / 8);
    return red - green > 20;
  };
  // Near the corners of g6 and b3.
  await expect.poll(() => isRed(6.9, 2.9)).toBe(true);
  expect(await isRed(1.1, 5.1)).toBe(false);
  await page.goto("/?watch=knight-infinite&method=quadrant&to=1,1");
  await button(page, "End").click();
  await expect(page.getByText(/Move 2 lands on .*, which is folded to 1,1/)).toBeVisible();
});

for (const [query, cause] of [
  ["knight-infinite&to=20,3", "at most 12 squares away"],
  ["994", "cannot be watched"],
  ["knight-steps&board=100", "from 3 to 16"],
  ["knight-steps&to=z9", "off the 8x8 board"],
  ["knight-steps&method=quadrant", "has no 'quadrant'"],
  ["knight-steps&piece=camel", "Routes takes this"],
  ["3001&rook=e2", "share a square"],
]) {
  test(`watch=${query} gives the cause, and no other question`, async ({ page }) => {
    await page.goto(`/?watch=${query}`);
    await answer(page).toHaveText("No answer");
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.getByRole("button", { name: "Reset" }).click();
    await answer(page).toHaveText(/^\d/);
  });
}
