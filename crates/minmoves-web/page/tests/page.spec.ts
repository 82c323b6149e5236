import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { QUEEN, answer, button, click, drag, expect, test, type } from "./helpers";

test("opens on the knight's route, and steps through all that are as short", async ({ page }) => {
  await page.goto("/");
  await answer(page).toHaveText("6 moves");
  await expect(page.getByText("108 routes are this short")).toBeVisible();
  const routes = new Set([await page.locator("#squares").textContent()]);
  for (let number = 2; number <= 108; number++) {
    await button(page, "Next").click();
    await expect(page.getByText(`Route ${number}`, { exact: true })).toBeVisible();
    routes.add(await page.locator("#squares").textContent());
  }
  expect(routes.size).toBe(108);
  await expect(button(page, "Next")).toBeDisabled();
});

test("clicking, dragging and painting change the answer and the address", async ({ page }) => {
  await page.goto("/");
  await answer(page).toHaveText("6 moves");
  await click(page, "b2");
  await answer(page).toHaveText("4 moves");
  await drag(page, "a1", "d3");
  await answer(page).toHaveText("1 move");
  await page.getByRole("combobox", { name: "Piece" }).selectOption("rook");
  await answer(page).toHaveText("2 moves");
  await button(page, "Walls").click();
  await drag(page, "c8", "c1");
  await answer(page).toHaveText("Unreachable");
  await click(page, "c8");
  await answer(page).toHaveText("3 moves");
  await expect(page).toHaveURL("/?from=d3&to=b2&piece=rook&walls=c1+c2+c3+c4+c5+c6+c7");
  await page.reload();
  await answer(page).toHaveText("3 moves");
});

for (const [link, text] of [
  ["?from=a1&to=h8&piece=(1,3)", "5 moves"],
  ["?from=0,0&to=999,999&board=1000", "666 moves"],
  ["?from=0,0&to=10^18,10^18&board=inf", "666666666666666668 moves"],
  ["?from=1,1&to=2,3&board=3x2&row-col&one-based", "1 move"],
  ["?from=a1&to=a3&steps=0,-1+1,0+-1,0&walls=a2&method=bfs&no-heat&max-memory=1MB", "4 moves"],
  ["?fen=n1n/3/N1N&arrange=N1N/3/n1n&both-sides", "16 moves"],
  ["?fen=8/8/8/8/8/1p6/8/N7&reach=c1&no-capture", "4 moves"],
  ["?fen=8/8/8/8/8/8/8/N7&visit=c5+b3", "3 moves"],
  ["?fen=8/8/8/8/8/8/8/N7&stars=c5+b3", "2 moves"],
  ["?fen=k7/8/1K6/8/8/8/8/7R&mate", "1 move"],
  ["?fen=4k3/8/8/8/8/8/PPPPPPPP/RNBQKBNR&stalemate", "4 moves"],
  ["?generate&piece=rook&star-count=3&moves=4&puzzles=2&seed=5", "2 puzzles"],
  ["?from=a1&to=h8&max-moves=2", "Limit reached"],
  ["?fen=7k/8/5p1B/8/2r5/8/5r2/8&check&rules=safe", "5 moves"],
  ["?fen=q7/8/8/8/B7/8/8/R7_w_-_-_0_1&capture=a8", "2 moves"],
  ["?fen=1@2/4/4/C3&define=C=camel", "1 move"],
] as const) {
  test(`the link ${link}`, async ({ page }) => {
    await page.goto(`/${link}`);
    await answer(page).toHaveText(text);
  });
}

test("a bad link shows its cause as text, and the page still works", async ({ page }) => {
  await page.goto(`/?from=a1&to=z9&piece=${encodeURIComponent("<img src=x>")}`);
  await expect(page.getByRole("alert")).toContainText("'z9' is off the 8x8 board");
  await expect(page.getByRole("alert")).toContainText("'<");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await type(page, "or type one", "WF");
  await click(page, "c3");
  await answer(page).toHaveText("2 moves");
  await page.goto("/?fen=8/7/N7&reach=a2");
  await expect(page.getByRole("alert")).toContainText("rank 2 has 7 squares");
  await type(page, "FEN", "8/8/N7");
  await answer(page).toHaveText("3 moves");
});

test("a long search shows progress and can be stopped", async ({ page }) => {
  await page.goto("/?from=0,0&to=99,99&board=100&method=dfs&max-nodes=10^18");
  await expect(page.getByText(/visits, at least/)).toBeVisible();
  await button(page, "Stop").click();
  await answer(page).toHaveText("Stopped");
  await type(page, "To", "1,2");
  await answer(page).toHaveText("1 move");
});

test("the methods show their visits, and a large board pans and zooms", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("switch", { name: "Squares that each method visits" }).check();
  await expect(page.locator("label", { hasText: "Breadth-first" })).toContainText("64 visits");
  await button(page, "Infinite").click();
  await answer(page).toHaveText("5 moves");
  const targets = new Set();
  for (const act of [
    async () => {},
    () => drag(page, "h1", "e2"),
    () => button(page, "Zoom out").click(),
  ]) {
    await act();
    await click(page, "g8");
    targets.add(await page.getByRole("textbox", { name: "To", exact: true }).inputValue());
  }
  expect(targets.size).toBe(3);
});

test("another size keeps the ends, and each wall wherever it fits", async ({ page }) => {
  await page.goto("/?from=c3&to=d4&walls=a5+g6");
  await answer(page).toHaveText("2 moves");
  await type(page, "Board", "5");
  await expect(page).toHaveURL("/?from=c3&to=d4&walls=a5&board=5");
  await button(page, "Infinite").click();
  await expect(page).toHaveURL("/?from=2,2&to=3,1&walls=0,0+6,-1&board=inf");
});

test("the keyboard alone moves the piece and builds walls", async ({ page }) => {
  await page.goto("/");
  await answer(page).toHaveText("6 moves");
  await page.getByRole("application").focus();
  for (const key of ["Enter", "ArrowUp", "Enter", "ArrowRight", "w", "ArrowUp", "ArrowUp", "t"])
    await page.keyboard.press(key);
  await answer(page).toHaveText("1 move");
  await expect(page).toHaveURL("/?from=a2&to=b4&walls=b2");
});

test("a puzzle is edited, solved and stepped through", async ({ page }) => {
  await page.goto("/");
  await answer(page).toHaveText("6 moves");
  await page.getByRole("link", { name: "Puzzles" }).click();
  await answer(page).toHaveText("2 moves");
  await expect(page.getByText("8 solutions")).toBeVisible();
  await drag(page, "a8", "h1");
  await answer(page).toHaveText("1 move");
  await expect(page.getByText("The solution is unique")).toBeVisible();
  await button(page, "Next").click();
  await expect(button(page, "Rxh1")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Previous").click();
  await button(page, "White pawn").click();
  await click(page, "c8");
  await expect(page.getByText("pawn on its last rank")).toBeVisible();
  await button(page, "Wall").click();
  await click(page, "g1");
  await answer(page).toHaveText("2 moves");
  await expect(page).toHaveURL("/?fen=8/8/8/8/B7/8/8/R5%2Aq&capture=h1");
  await page.reload();
  await answer(page).toHaveText("2 moves");
  await drag(page, "h1", "a3");
  await answer(page).toHaveText("1 move");
  await page.goBack();
  await answer(page).toHaveText("2 moves");
});

test("a pupil is told whether it was the minimum", async ({ page }) => {
  await page.goto(QUEEN);
  await button(page, "Play it yourself").click();
  await drag(page, "a1", "a8");
  await expect(page.getByText("in the way")).toBeVisible();
  await click(page, "a1", "h1", "h1", "h8", "h8", "a8");
  await expect(page.getByText("Done in 3 moves, but the minimum is 2")).toBeVisible();
  await button(page, "Start again").click();
  await drag(page, "a4", "c6");
  await drag(page, "c6", "a8");
  await expect(page.getByText("You did it in the minimum")).toBeVisible();
});

test("a pupil chooses a promotion", async ({ page }) => {
  await page.goto("/?fen=8/2P1k3/8/8/8/8/8/8&check&play");
  await answer(page).toHaveText("1 move");
  await drag(page, "c7", "c8");
  await button(page, "knight").click();
  await expect(page.getByText("You did it in the minimum")).toBeVisible();
});

test("a coach composes the command's own puzzles, and saves the sheet", async ({ page }) => {
  await page.goto("/?generate&piece=bishop&moves=7&puzzles=12&seed=1");
  await answer(page).toHaveText("12 puzzles");
  await button(page, "Print the sheet").click();
  await expect(page.frameLocator("iframe").locator("figure")).toHaveCount(12);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save it").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("<h2>Answers</h2>");
  await page.getByRole("link", { name: "12. White to give check" }).click();
  await answer(page).toHaveText("7 moves");
  await button(page, "Show solution").click();
  await expect(page).toHaveURL(/fen=8\/2rr4\/8\/8\/4k3\/7p\/7q\/5B2/);
});

test("each view fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 740 });
  for (const link of [
    "/?board=inf&to=10^18,0&compare",
    QUEEN,
    "/?generate&puzzles=2",
    "/?watch&method=astar",
    "/?bug=own",
    `${QUEEN}&play`,
  ]) {
    await page.goto(link);
    await answer(page).toHaveText(/^\d|bug/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("the first load is under 800 kB compressed, with neither the editor nor Python", async ({
  page,
}) => {
  const files = new Set(["index.html"]);
  page.on(
    "request",
    (request) =>
      request.url().startsWith("http") && files.add(new URL(request.url()).pathname.slice(1)),
  );
  await page.goto("/index.html");
  await answer(page).toHaveText("6 moves");
  const site = new URL("../../../../target/web/", import.meta.url);
  const sizes = [...files].map((file) => gzipSync(readFileSync(new URL(file, site))).length);
  expect([...files].join()).not.toMatch(/workbench|extras|pyodide/);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(800_000);
});
