/** Pasted grids, and the rules of mazes. */

import type { Page } from "@playwright/test";

import { answer, button, click, colourAt, expect, field, place, test, type } from "./helpers";

async function paste(page: Page, text: string) {
  await answer(page).toHaveText(/^\d/);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Rows of 8x8 that are open but for these first ones. */
const padded = (...rows: string[]) =>
  Array.from({ length: 8 }, (_, y) => (rows[y] ?? "").padEnd(8, ".")).join("\n");

test("a pasted maze asks how to move, and offers three ways", async ({ page }) => {
  await page.goto("/");
  await paste(page, "S#..\n.#.#\n...E\n");
  await answer(page).toHaveText("How does it move?");
  for (const [way, moves] of Object.entries({ Knight: 3, "Four-way": 5, "Eight-way": 4 })) {
    await button(page, way).click();
    await answer(page).toHaveText(`${moves} moves`);
    await expect(button(page, way)).toHaveAttribute("aria-pressed", "true");
  }
  await page.getByText("Rules of a maze").click();
  await page.getByRole("switch", { name: "No cutting corners" }).check();
  await answer(page).toHaveText("5 moves");
});

test("of two targets the nearer counts", async ({ page }) => {
  await page.goto("/?piece=wazir");
  await paste(page, "E.......SE\n..........\n");
  await answer(page).toHaveText("1 move");
  await expect(page.locator("#question")).toContainText("the nearest of 2 targets");
});

test("the page asks for an end that a grid does not give", async ({ page }) => {
  await page.goto("/?piece=wazir");
  await paste(page, padded("S"));
  await answer(page).toHaveText("Where is the target?");
  await click(page, "b8");
  await answer(page).toHaveText("1 move");
  await paste(page, padded("#"));
  await answer(page).toHaveText("Where is the start?");
  await click(page, "a1", "c1");
  await answer(page).toHaveText("2 moves");
});

test("a Moving AI map brings its rule for corners, which goes with it", async ({ page }) => {
  await page.goto("/?piece=king");
  await paste(page, "\ntype octile\nheight 2\nwidth 2\nmap\n.T\n..\n");
  await answer(page).toHaveText("2 moves");
  await paste(page, "S#\n#E");
  await answer(page).toHaveText("1 move");
});

test("the grid in the box is read, and its format goes with it", async ({ page }) => {
  await page.goto("/?piece=wazir");
  await page.getByText("Paste or drop a grid").click();
  await field(page, "Grid").fill("0 0\n1 0");
  await button(page, "Use this grid").click();
  await expect(field(page, "Board")).toHaveValue("2");
  await field(page, "Grid").fill("1 0 1\n1 0 1\n1 1 1");
  await type(page, "Walls are", "0");
  await answer(page).toHaveText("4 moves");
  await field(page, "Grid").fill("0 0 0 0\n1 1 1 0\n0 0 0 0");
  await expect(field(page, "Walls are")).toHaveValue("");
  await button(page, "Use this grid").click();
  await answer(page).toHaveText("5 moves");

  await field(page, "Grid").fill("S~~\n%%E");
  await button(page, "Use this grid").click();
  await expect(page.getByRole("alert")).toContainText("“Open squares are”");
  await type(page, "Open squares are", "~");
  await answer(page).toHaveText("3 moves");
});

test("fences are painted along the lines, and outlast the infinite board", async ({ page }) => {
  await page.goto("/?from=a1&to=b1&piece=wazir");
  await button(page, "Fences").click();
  const [[left, bottom], [right, top]] = [await place(page, "a1"), await place(page, "b3")];
  await page.mouse.move((left + right) / 2 + 3, bottom);
  await page.mouse.down();
  await page.mouse.move((left + right) / 2 - 3, top, { steps: 9 });
  await page.mouse.up();
  await answer(page).toHaveText("7 moves");
  await expect(page).toHaveURL(/fences=a1\/b1\+a2\/b2\+a3\/b3$/);
  await button(page, "Infinite").click();
  await expect(page.getByText("3 fences did not fit")).toBeVisible();
  await button(page, "8").click();
  await answer(page).toHaveText("7 moves");
});

test("a drawn maze with many fences has a short link", async ({ page }) => {
  const [side, rim] = [21, `+${"--+".repeat(21)}`];
  // Each line between two rows has a gap at one end.
  const line = (y: number) => (y % 2 ? `+  ${rim.slice(3)}` : `${rim.slice(0, -3)}  +`);
  const row = (y: number) =>
    `|${y === 0 ? "S" : y === side - 1 ? "E" : " "}${" ".repeat(3 * side - 2)}|`;
  const rows = Array.from({ length: side }, (_, y) => [row(y), y === side - 1 ? rim : line(y)]);
  await page.goto("/?piece=wazir");
  await paste(page, [rim, ...rows.flat()].join("\n"));
  await answer(page).toHaveText("420 moves");
  expect(page.url().length).toBeLessThan(400);
  await page.reload();
  await answer(page).toHaveText("420 moves");
});

test("broken walls and special moves are named and marked", async ({ page }) => {
  await page.goto("/?from=a1&to=c1&piece=wazir&walls=b1+b2+b3&no-heat");
  await answer(page).toHaveText("8 moves");
  await page.getByText("Rules of a maze").click();
  await page.getByRole("spinbutton", { name: "Walls to break" }).fill("1");
  await page.keyboard.press("Enter");
  await answer(page).toHaveText("2 moves");
  await expect(page.getByText("Broken walls, in gold: b1")).toBeVisible();
  await expect.poll(() => colourAt(page, 1.2 / 8, 7.1 / 8)).toEqual([0xf7, 0xc9, 0x48]);
  await type(page, "To", "c2");
  await type(page, "Special piece", "knight");
  await answer(page).toHaveText("1 move");
  await expect(page.getByText("Special moves, in purple: a1 to c2")).toBeVisible();
});
