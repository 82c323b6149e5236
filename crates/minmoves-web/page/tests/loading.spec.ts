/** On a slow network or machine, a control is not offered before it works. */

import type { Page } from "@playwright/test";

import { answer, button, expect, field, stopClock, test, type } from "./helpers";

/** Keeps a file from arriving, until the function that it returns is called. */
async function holdBack(page: Page, file: RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route(file, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

test("nothing can be typed before the engine is there", async ({ page }) => {
  const release = await holdBack(page, /engine_bg/);
  await page.goto("/");
  await answer(page).toHaveText("Loading…");
  await expect(page.locator("main :is(input, select, button, canvas):visible")).toHaveCount(0);
  release();
  await type(page, "To", "b3");
  await answer(page).toHaveText("1 move");
});

test("a route that is copied before it is found is copied once it is", async ({ page }) => {
  const release = await holdBack(page, /\/worker\.js/);
  await page.goto("/?to=b3");
  await page.evaluate(() => navigator.clipboard.writeText("old"));
  await button(page, "Copy the route").click();
  await expect(button(page, "Wait…")).toBeVisible();
  release();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("a1 b3");
});

test("the last question's Next does not cancel the search", async ({ page }) => {
  await stopClock(page);
  await page.goto("/");
  await expect(page.getByText("108 routes")).toBeVisible();
  // Both happen before the worker can answer.
  await field(page, "To").evaluate((input: HTMLInputElement) => {
    input.value = "b2";
    input.dispatchEvent(new Event("change"));
    document.getElementById("forward")?.click();
  });
  await answer(page).toHaveText("4 moves");
});

test("the editor's buttons wait for the editor", async ({ page }) => {
  const release = await holdBack(page, /\/workbench-/);
  await page.goto("/?bug");
  await answer(page).toHaveText("Loading…");
  const buttons = ["Run", "Try a wrong example", "Copy link with code"];
  for (const name of buttons) await expect(button(page, name)).toBeHidden();
  release();
  for (const name of buttons) await expect(button(page, name)).toBeEnabled();
});

test("a failed download is not blamed on the code, and can be tried again", async ({ page }) => {
  await page.route(/solution-worker/, (route) => route.abort(), { times: 1 });
  await page.goto("/?bug=1197&language=js");
  await button(page, "Try a wrong example").click();
  await button(page, "Run").click();
  await answer(page).toHaveText("Download failed");
  await button(page, "Run").click();
  await answer(page).toHaveText("Wrong answer");
});
