import { QUEEN, answer, button, click, expect, field, picture, test } from "./helpers";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test("the buttons stay put while moves are made and taken back", async ({ page }) => {
  await page.goto(`${QUEEN}&play`);
  await answer(page).toHaveText("2 moves");
  const before = await button(page, "Take back").boundingBox();
  await click(page, "a1", "h1", "h1", "h8", "h8", "a8");
  await expect(page.getByText("Try again")).toBeVisible();
  for (const told of ["2 moves so far", "1 move so far", "That is the minimum"]) {
    expect(await button(page, "Take back").boundingBox()).toEqual(before);
    await button(page, "Take back").tap();
    await expect(page.getByText(told)).toBeVisible();
  }
});

for (const query of ["?board=8", "?board=24"]) {
  test(`a pinch zooms ${query}, and paints no wall`, async ({ page }) => {
    await page.goto(`/${query}`);
    await expect(page.getByText("this short")).toBeVisible();
    await button(page, "Walls").tap();
    const before = await picture(page);
    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...places: number[]) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: places.map((x, id) => ({ x, y: 220, id })),
      });
    await touch("touchStart", 150);
    await touch("touchStart", 150, 210);
    await touch("touchMove", 100, 260);
    await touch("touchEnd");
    expect((await picture(page)) === before).toBe(false);
    await expect(page).toHaveURL(`/${query}`);
  });
}

test("held sideways, the whole board is in view", async ({ page }) => {
  for (const [width, height] of [
    [640, 360],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of ["/", `${QUEEN}&play`, "/?watch"]) {
      await page.goto(link);
      await answer(page).toHaveText(/^\d/);
      await expect(page.getByRole("application")).toBeInViewport({ ratio: 1 });
    }
  }
});

test("on the shortest phone, all that is said is in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto("/?set=7k/8/5p1B/8/2r5/8/5r2/8,8/2rr4/8/8/4k3/7p/7q/5B2&check&rules=safe&pupil");
  await answer(page).toHaveText("5 moves");
  await click(page, "h6", "g7");
  await expect(page.locator("#verdict")).toHaveText(/^That move/);
  for (const part of ["#marks", "#question", "#how", "#board", "#verdict"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }

  await page.goto("/");
  await page.getByText("Paste or drop a grid").click();
  await field(page, "Grid").fill("[[0,0],[0]]");
  await button(page, "Use this grid").tap();
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.99 });

  await page.goto("/?bug=1197&language=js");
  await button(page, "Try a wrong example").tap();
  await button(page, "Run").tap();
  await answer(page).toHaveText("Wrong answer");
  await answer(page).toBeInViewport({ ratio: 0.99 });
});
