/** What the page shows follows from its state alone, and no click is lost on the way. */

import type { Page } from "@playwright/test";

import { QUEEN, answer, button, click, drag, expect, field, picture, test } from "./helpers";

const ROUNDS = 6;
const ACTIONS_PER_ROUND = 7;

/** Lehmer's generator, as in C++'s `minstd_rand`. */
function chooser(seed: number) {
  return <T>(choices: ArrayLike<T>): T => {
    seed = (seed * 48271) % (2 ** 31 - 1);
    return choices[(seed >> 8) % choices.length];
  };
}

const TYPED: Record<string, string[]> = {
  From: ["b2", "c3", "a1", "z9"],
  To: ["e5", "d1", "a2 h7", ""],
  Board: ["5", "8", "10"],
  "or type one": ["camel", "WF", ""],
  "Walls to break": ["1", ""],
  Target: ["any", "h8", "a8"],
  FEN: ["8/8/2q5/8/8/8/8/R3N3", "8/8/7/R7", "8/2@5/8/8/8/8/8/1N6"],
};

/** Left out are what only copies or moves the view, and what takes long. */
const SKIPPED =
  /^(Copy|Wait…|Copied|Zoom|Show the whole|Play$|Choose a file|Stop|1000|24|Infinite|Reset Problem)/;

async function act(page: Page, pick: ReturnType<typeof chooser>) {
  const square = () => pick("abcdefgh") + pick("12345678");
  const actions: Record<string, () => Promise<unknown>> = {
    click: () => click(page, square(), square()),
    drag: () => drag(page, pick(["a1", "a4", "h8", square()]), square()),
    back: () =>
      page.evaluate(() => (navigation.currentEntry?.index ?? 0) > 0 && navigation.back().finished),
    forward: () => page.evaluate(() => navigation.canGoForward && navigation.forward().finished),
    async press() {
      const buttons = await page.locator("main button:visible:not([aria-disabled])").all();
      const one = pick(buttons);
      if (!SKIPPED.test((await one.getAttribute("aria-label")) ?? (await one.innerText())))
        await one.click();
    },
    async type() {
      const [label, texts] = pick(Object.entries(TYPED));
      const input = page
        .locator("input:visible:enabled")
        .and(page.getByLabel(label, { exact: true }));
      if ((await input.count()) === 0) return;
      await input.fill(pick(texts));
      await input.press("Enter");
    },
  };
  const name = pick([
    "click",
    "drag",
    "back",
    "back",
    "forward",
    "press",
    "press",
    "press",
    "type",
    "type",
  ]);
  if (name === "click" || name === "drag") await page.evaluate(() => scrollTo(0, 0));
  await actions[name]();
  await settled(page);
}

/** The worker is idle once it has answered all that it was asked. */
const settled = (page: Page) =>
  page.waitForFunction(
    () => Reflect.get(window, "unanswered") === 0 && document.querySelector("#page"),
  );

function countQuestions() {
  const { postMessage, terminate } = Worker.prototype;
  const count = (unanswered: number) => Object.assign(window, { unanswered });
  count(0);
  Worker.prototype.postMessage = function (message) {
    count(1);
    const hear = this.onmessage;
    this.onmessage = (event) => {
      if ("result" in event.data || "error" in event.data) count(0);
      hear?.call(this, event);
    };
    postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    count(0);
    terminate.call(this);
  };
}

async function shown(page: Page) {
  const values = (fields: HTMLInputElement[]) =>
    fields.map(({ value, checked }) => `${value} ${checked}`);
  return {
    address: page.url(),
    answer: await page.locator("#answer").textContent(),
    fields: await page.locator("main :is(input, select)").evaluateAll(values),
    board: await picture(page),
  };
}

const STARTS = [
  "/",
  "/?piece=king&walls=c3+d4+g7+h2&compare=bfs",
  QUEEN,
  `${QUEEN}&play`,
  "/?watch",
  "/?watch=capture-queen",
];

for (const [index, start] of STARTS.entries()) {
  test(`after random actions from ${start}, a reload shows the same`, async ({ page }) => {
    const pick = chooser(Number(process.env.SEED ?? 2026) + 7919 * index);
    await page.addInitScript(countQuestions);
    await page.goto(start);
    await settled(page);
    for (let round = 0; round < ROUNDS; round++) {
      for (let count = 0; count < ACTIONS_PER_ROUND; count++) await act(page, pick);
      // A refusal, and a piece in the hand, last only until the next step.
      await page.evaluate(() => history.pushState(history.state, ""));
      await page.goBack();
      await page.evaluate(() => (document.activeElement as HTMLElement).blur());
      await settled(page);
      const before = await shown(page);
      await page.reload();
      await settled(page);
      await expect
        .poll(async () => ({ ...(await shown(page)), board: "" }))
        .toEqual({ ...before, board: "" });
      await expect
        .poll(async () => (await picture(page)) === before.board, before.address)
        .toBe(true);
    }
  });
}

test("a click counts while a field is still being typed in", async ({ page }) => {
  await page.goto("/");
  await field(page, "To").fill("999,999");
  await button(page, "1000").click();
  await answer(page).toHaveText("666 moves");

  await page.goto(QUEEN);
  await field(page, "FEN").fill("q7/8/8/8/8/8/8/R7");
  await button(page, "Play it yourself").click();
  await expect(page).toHaveURL("/?fen=q7/8/8/8/8/8/8/R7&capture=a8&play");

  await page.goto("/?generate&piece=rook&moves=4&puzzles=1");
  await answer(page).toHaveText("1 puzzle");
  const puzzles = page.getByRole("spinbutton", { name: "Puzzles" });
  await puzzles.fill("2");
  await button(page, "Print the sheet").click();
  await expect(page.frameLocator("iframe").locator("figure")).toHaveCount(2);
  await puzzles.fill("3");
  await button(page, "Copy link for a pupil").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split(",")).toHaveLength(3);

  await page.goto("/?watch");
  await page.getByRole("spinbutton", { name: "Board" }).fill("4");
  await button(page, "Play").click();
  await answer(page).toHaveText("2 moves");
});
