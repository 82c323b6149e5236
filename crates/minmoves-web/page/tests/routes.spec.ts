import {
  answer,
  button,
  click,
  colourAt,
  copied,
  drag,
  expect,
  field,
  picture,
  test,
  type,
} from "./helpers";

test("a target that is typed before its board stays", async ({ page }) => {
  await page.goto("/");
  await type(page, "To", "999,999");
  await expect(page.getByRole("alert")).toContainText("To: ");
  await type(page, "Board", "1000");
  await answer(page).toHaveText("666 moves");
  await button(page, "8").click();
  await expect(field(page, "To")).toHaveValue("999,999");
});

test("a mistyped or smaller board loses nothing, and Back undoes one edit", async ({ page }) => {
  const start = "/?from=a1&to=c2&walls=b3+g7";
  await page.goto(start);
  await type(page, "Board", "25x");
  await expect(page.getByRole("alert")).toContainText("Board: ");
  await expect(page).toHaveURL(start);
  await type(page, "Board", "5");
  await expect(page.getByText("1 wall did not fit")).toBeVisible();
  await button(page, "24").click();
  await expect(page).toHaveURL(`${start}&board=24`);
  await button(page, "1000").click();
  await button(page, "8").click();
  await expect(page).toHaveURL(`${start}&board=8`);
  await click(page, "e5", "e6");
  await page.goBack();
  await expect(field(page, "To")).toHaveValue("e5");
  await drag(page, "a1", "h1");
  await page.goBack();
  await expect(field(page, "From")).toHaveValue("a1");
});

test("the view refits to a typed target", async ({ page }) => {
  await page.goto("/?from=0,0&to=5,5&board=inf");
  await expect(page.getByText("this short")).toBeVisible();
  await button(page, "Show the whole route").click();
  const fitted = await picture(page);
  await page.goto("/?from=0,0&to=999,999&board=1000");
  await button(page, "Infinite").click();
  await type(page, "To", "5,5");
  await answer(page).toHaveText("4 moves");
  await expect.poll(async () => (await picture(page)) === fitted).toBe(true);
});

test("a piece is shown as typed, and a far leaper has a diagram", async ({ page }) => {
  await page.goto("/?piece=fN");
  await expect(page.locator("#question")).toHaveText(/^fN from/, { useInnerText: true });
  await type(page, "or type one", "(9,10)");
  // Nine right and ten up from the middle of 23 squares.
  await expect
    .poll(() => colourAt(page, 20.5 / 23, 1.5 / 23, "#leaps"))
    .toEqual([0x1c, 0x4f, 0x91]);
});

test("a slow search clears the old route", async ({ page }) => {
  await page.goto("/?from=0,0&to=1,2&board=100&method=dfs&max-nodes=10^18");
  await expect(page.locator("#squares")).toHaveText("0,0 1,2");
  await type(page, "To", "99,99");
  await button(page, "Stop").click();
  await expect(page.locator("#squares")).toBeEmpty();
  await expect(page.locator("#legend")).toBeHidden();
});

test("a long route is copied whole, and its target is not clipped", async ({ page }) => {
  await page.goto("/?from=0,0&to=999,999&board=1000");
  expect((await copied(page, "Copy the route")).split(" ")).toHaveLength(667);
  await page.goto("/?from=0,0&to=123456789012,987654321098&board=inf");
  expect(await copied(page, "Copy the route")).toMatch(/\d{11} times: /);
  expect(await field(page, "To").evaluate((input) => input.scrollWidth <= input.clientWidth)).toBe(
    true,
  );
});

test("one visit is no plural", async ({ page }) => {
  await page.goto("/?watch");
  await button(page, "Step").click();
  await answer(page).toHaveText("1 visit");
});

test("the theme is remembered", async ({ page }) => {
  await page.goto("/");
  await answer(page).toHaveText("6 moves");
  await button(page, "Switch between light and dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

for (const [form, text] of Object.entries({
  map: "S#.\r\n.#E\r\n...\r\n",
  json: "[[0, 1, 0], [0, 1, 1], [0, 0, 0]]",
  spreadsheet: "0\t1\t0\n0\t1\t1\n0\t0\t0\n",
})) {
  test(`a pasted ${form} becomes the board`, async ({ page }) => {
    await page.goto("/?piece=rook");
    await answer(page).toHaveText("2 moves");
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+v");
    await expect(page).toHaveURL(
      form === "map" ? /from=a3&to=c2&walls=b2\+b3/ : /from=a3&to=c1&walls=b2\+b3\+c2/,
    );
    await answer(page).toHaveText(form === "map" ? "3 moves" : "2 moves");
  });
}

test("a dropped maze has a short link, and a bad grid says why", async ({ page }) => {
  // Each second row is a wall with a gap at one end.
  const wall = (y: number) => (y % 4 === 1 ? "#".repeat(100) + "." : "." + "#".repeat(100));
  const text = Array.from({ length: 101 }, (_, y) => (y % 2 ? wall(y) : ".".repeat(101))).join(
    "\n",
  );
  await page.goto("/?piece=rook");
  await answer(page).toHaveText("2 moves");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "maze.txt"));
    return data;
  }, text);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await answer(page).toHaveText("101 moves");
  expect(page.url().length).toBeLessThan(500);
  await page.reload();
  await answer(page).toHaveText("101 moves");
  await expect(field(page, "Board")).toHaveValue("101");
  await button(page, "Clear walls").click();
  await answer(page).toHaveText("2 moves");
  await page.getByText("Paste or drop a grid").click();
  await field(page, "Grid").fill("[[0,0],[0]]");
  await button(page, "Use this grid").click();
  await expect(page.getByRole("alert")).toContainText("Grid: ");
});

test("walls that did not fit go with their step of the history", async ({ page }) => {
  await page.goto("/?from=a1&to=b3&walls=c2+f7+g7");
  await type(page, "Board", "5");
  for (const name of ["Watch", "Routes"]) await page.getByRole("link", { name }).click();
  await expect(page.getByText("2 walls did not fit")).toBeVisible();
  for (let steps = 0; steps < 3; steps++) await page.goBack();
  await button(page, "24").click();
  await expect(page).toHaveURL("/?from=a1&to=b3&walls=c2+f7+g7&board=24");
});

test("a method's count is true, and only its own route is drawn", async ({ page }) => {
  await page.goto("/?board=inf&to=3000,3000&compare=astar");
  await answer(page).toHaveText("2000 moves");
  await expect(page.locator("label", { hasText: "A*" })).toContainText("to 2,001 squares");
  await expect(page.getByText("The picture has room for")).toBeVisible();
  await page.goto("/?board=24&compare=dfs");
  await expect(page.getByText("This method gave up")).toBeVisible();
  await answer(page).toHaveText("16 moves");
  await expect(page.locator("#squares")).toBeEmpty();
});
