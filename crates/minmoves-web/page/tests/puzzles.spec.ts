import {
  QUEEN,
  answer,
  button,
  click,
  copied,
  drag,
  expect,
  field,
  isBlamed,
  picture,
  place,
  test,
  type,
} from "./helpers";

const STARS = "fen=8/8/2@3@1/8/*7/2@*4/3*2@1/R2*3*";

for (const [query, from, to, reason, blamed] of [
  [STARS, "a1", "b2", /rook/, "a1"],
  [STARS, "a1", "a4", /wall/, "a4"],
  [STARS, "a1", "a6", /wall/, "a4"],
  [
    "fen=k4r2/8/8/8/8/8/8/4K2R+w+K&check",
    "e1",
    "g1",
    /into check: the rook on f8 attacks f1/,
    "f8",
  ],
  ["fen=k3r3/8/8/8/8/8/4N3/4K3&check", "e2", "c3", /pinned/, "e8"],
  ["fen=k7/8/8/8/8/8/1K6/7R&mate", "h1", "h8", /check/, "a8"],
] as const) {
  test(`${from}-${to} is refused with its reason: ${reason.source}`, async ({ page }) => {
    await page.goto(`/?${query}&play`);
    await answer(page).toHaveText(/^\d/);
    await drag(page, from, to);
    await expect(page.locator("#verdict")).toHaveText(reason);
    await expect.poll(() => isBlamed(page, blamed)).toBe(true);
  });
}

test("the rules are told, and the dots give nothing away", async ({ page }) => {
  await page.goto("/?fen=7p/8/8/8/8/8/8/C7&define=C=camel&reach=b4&no-capture&play");
  await expect(page.locator("#how")).toHaveText(/may not capture.*C moves as: camel/);
  const pictures = [];
  for (const rules of ["safe", "free"]) {
    await page.goto(`/?fen=7k/8/5p1B/8/2r5/8/5r2/8&check&rules=${rules}&play`);
    await answer(page).toHaveText(/^\d/);
    await click(page, "h6");
    pictures.push(await picture(page));
  }
  expect(pictures[0] === pictures[1]).toBe(true);
});

test("a FEN with a typo stays when the goal or the side changes", async ({ page }) => {
  await page.goto(QUEEN);
  await type(page, "FEN", "8/8/7/R7");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("reach");
  await expect(field(page, "FEN")).toHaveValue("8/8/7/R7");
  await page.getByRole("combobox", { name: "Who moves" }).selectOption("b");
  await expect(field(page, "FEN")).toHaveValue("8/8/7/R7 b");
});

test("after a drag from the palette, a drag on the board moves", async ({ page }) => {
  await page.goto(QUEEN);
  await button(page, "White knight").hover();
  await page.mouse.down();
  await page.mouse.move(...(await place(page, "e4")), { steps: 4 });
  await page.mouse.up();
  await drag(page, "a1", "b1");
  await expect(field(page, "FEN")).toHaveValue("q7/8/8/8/B3N3/8/8/1R6");
});

test("with a piece chosen in the palette, a drag moves and a click places", async ({ page }) => {
  await page.goto(QUEEN);
  await button(page, "White knight").click();
  await drag(page, "a1", "b1");
  await click(page, "a4");
  await expect(field(page, "FEN")).toHaveValue("q7/8/8/8/N7/8/8/1R6");
});

test("a piece in the hand is put down by another tool, and by another step", async ({ page }) => {
  await page.goto(QUEEN);
  await answer(page).toHaveText("2 moves");
  await click(page, "a1");
  await button(page, "Mark the target").click();
  await click(page, "h1");
  await expect(page).toHaveURL("/?fen=q7/8/8/8/B7/8/8/R7&reach=h1");

  await page.goto(QUEEN);
  await answer(page).toHaveText("2 moves");
  await click(page, "a1");
  await button(page, "Next").click();
  await click(page, "h5");
  await expect(page).toHaveURL(QUEEN);

  await page.goto(`${QUEEN}&play`);
  await answer(page).toHaveText("2 moves");
  await click(page, "a4", "b5", "a1");
  await button(page, "Take back").click();
  await click(page, "b1");
  await expect(page.locator("#verdict")).toHaveText(/^That is the minimum/);
});

test("a FEN with a typo outlasts an edit, and the goal follows a pasted one", async ({ page }) => {
  await page.goto(QUEEN);
  await type(page, "FEN", "8/8/7/R7");
  await button(page, "White knight").click();
  await click(page, "e4");
  await expect(page.getByRole("alert")).toContainText("Mend the FEN first");
  await expect(field(page, "FEN")).toHaveValue("8/8/7/R7");
  await type(page, "FEN", "8/8/8/8/8/8/8/R6q");
  await answer(page).toHaveText("1 move");
  await type(page, "FEN", "8/8/8/8/8/8/7@/R7");
  await answer(page).toHaveText("2 moves");
  await page.evaluate(() => navigator.clipboard.writeText("q7/8/8/8/8/8/8/R7"));
  await page.getByRole("application").press("ControlOrMeta+v");
  await answer(page).toHaveText("1 move");
  await button(page, "Play it yourself").click();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(field(page, "FEN")).toHaveValue("q7/8/8/8/8/8/8/R7");
});

test("b1c4 is the move from b1, and its refusal is a sentence", async ({ page }) => {
  await page.goto("/?fen=8/8/8/8/2q5/8/8/1R3B2&capture=c4&play&pupil");
  await answer(page).toHaveText("1 move");
  await click(page, "b1", "c4");
  await expect(page.locator("#verdict")).toHaveText(/^That move is not possible: the rook on b1/);
});

test("a tap that slips counts, and the latest move is in view", async ({ page }) => {
  await page.goto(`${QUEEN}&play`);
  await answer(page).toHaveText("2 moves");
  for (const square of ["a1", "b1"]) {
    const [x, y] = await place(page, square);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 14, y, { steps: 3 });
    await page.mouse.up();
  }
  for (let round = 0; round < 8; round++) await click(page, "b1", "c1", "c1", "b1");
  await page.reload();
  await expect(page.locator("#verdict")).toHaveText("17 moves so far.");
  await expect(page.locator("#line span").last()).toBeInViewport({ ratio: 0.9 });
});

test("a puzzle with no solution is not sent to a pupil", async ({ page }) => {
  await page.goto("/?fen=8/8/8/8/8/8/8/B6q&capture=h1");
  await answer(page).toHaveText("Unreachable");
  await expect(button(page, "Copy link for a pupil")).toBeDisabled();
});

test("a pupil's link is the same puzzle or a message, wherever it is cut", async ({ page }) => {
  await page.goto("/?fen=7k/8/5p1B/8/2r5/8/5r2/8&check&rules=safe");
  const address = await copied(page, "Copy link for a pupil");
  const whole = address.length - "&end".length;
  for (let end = address.indexOf("pupil") + "pupil".length; end <= address.length; end++) {
    await page.evaluate(
      (cut) => {
        history.pushState(null, "", cut);
        dispatchEvent(new PopStateEvent("popstate"));
      },
      address.slice(0, end),
    );
    await answer(page).toHaveText(end < whole ? "This link is not whole" : "5 moves");
  }
  const released = "/?fen=7k/8/5p1B/8/2r5/8/5r2/8&check&rules=safe&play&pupil";
  for (const link of [`${address}.`, `${address}&fbclid=1`, `${released}.`, `${released}),`]) {
    await page.goto(link);
    await answer(page).toHaveText("5 moves");
    await expect(button(page, "Show solution")).toBeHidden();
  }
});

test("a set opens at its first unsolved puzzle, by marks of format 1 too", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("minmoves 1 solved fen=8/8/8/8/8/8/8/R6%40", ""),
  );
  const link = "/?set=8/8/8/8/8/8/8/R6@,@7/8/8/8/8/8/8/R7,8/8/8/8/8/8/8/R@6&pupil";
  await page.goto(link);
  await expect(page.getByText("2 of 3", { exact: true })).toBeVisible();
  await answer(page).toHaveText("1 move");
  await drag(page, "a1", "a8");
  await expect(page.getByText("Solved: 2 of 3")).toBeVisible();
  await expect(page.locator("#verdict")).toHaveText(/^Well done/);
  await page.goto(`${link}&fbclid=1`);
  await expect(page.getByText("3 of 3", { exact: true })).toBeVisible();
});

test("Stop keeps the puzzles so far, and their sheet has the set's number", async ({ page }) => {
  await page.goto("/?generate&piece=bishop&moves=10&puzzles=100&seed=7");
  await page.getByRole("link", { name: /^2\. White/ }).waitFor();
  await button(page, "Print the sheet").click();
  await button(page, "Stop").click();
  await answer(page).toHaveText(/^\d\d? puzzles$/);
  const count = await page.locator("#set a").count();
  await expect(page).toHaveURL(new RegExp(`puzzles=${count}&`));
  const sheet = page.frameLocator("iframe");
  await expect(sheet.locator("figure")).toHaveCount(count);
  await expect(sheet.locator("h1").first()).toHaveText("Chess mazes for the bishop, set 7");
});

test("the goal follows an erased target, and stars are offered", async ({ page }) => {
  await page.goto(QUEEN);
  await button(page, "Star").click();
  await click(page, "h1");
  await expect(button(page, "Collect the stars instead")).toBeVisible();
  await button(page, "Erase").click();
  await click(page, "a8");
  await answer(page).toHaveText("1 move");
  await expect(page.getByRole("combobox", { name: "Goal" })).toHaveValue("stars");
});

test("an edit in the middle of a solution changes what is shown", async ({ page }) => {
  await page.goto("/?fen=8/8/8/8/8/8/8/N7&reach=c5");
  await button(page, "Nb3").click();
  await button(page, "Wall").click();
  await click(page, "h8");
  await expect(field(page, "FEN")).toHaveValue("7*/8/8/8/8/1N6/8/8");
  await answer(page).toHaveText("1 move");
});

test("a helpmate ends with its reply", async ({ page }) => {
  await page.goto(QUEEN);
  await page
    .getByRole("combobox", { name: "Example" })
    .selectOption("A series helpmate, by Gerd Rinder");
  await answer(page).toHaveText("9 moves");
  await expect(page.getByText("then Bc4#")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Goal" })).toHaveValue("helpmate");
});

test("a pupil's link survives a chat, and has no way to the answer", async ({ page }) => {
  await page.goto(`/?${STARS}`);
  await answer(page).toHaveText(/^\d/);
  const minimum = await page.getByRole("status").innerText();
  const address = await copied(page, "Copy link for a pupil");
  expect(new URL(address).search).toMatch(/^\?[\w%/=&]+$/);
  await page.goto(address);
  await answer(page).toHaveText(minimum);
  await expect(button(page, "Show solution")).toBeHidden();
  await expect(page.getByRole("navigation")).toBeHidden();
});

test("a class works through a set, and its marks are kept", async ({ page }) => {
  await page.goto("/?generate&piece=rook&moves=5&puzzles=12&seed=1");
  await answer(page).toHaveText("12 puzzles");
  await page.goto(await copied(page, "Copy link for a pupil"));
  for (const number of [1, 2]) {
    await expect(page.getByText(`${number} of 12`, { exact: true })).toBeVisible();
    await answer(page).toHaveText("5 moves");
    await button(page, "Next").click();
  }
  await expect(button(page, "Show solution")).toBeHidden();

  await page.goto("/?set=8/8/8/8/8/8/8/R6@,@7/8/8/8/8/8/8/R7&number=2&pupil");
  await answer(page).toHaveText("1 move");
  await drag(page, "a1", "a8");
  await expect(page.getByText("Solved: 1 of 2")).toBeVisible();
  await page.goto("/?pupil&set=8/8/8/8/8/8/8/R6@,@7/8/8/8/8/8/8/R7");
  await expect(button(page, "Puzzle 2, solved")).toBeVisible();
  await expect(button(page, "Puzzle 1")).toBeVisible();
});

test("composing counts puzzles, and going back composes nothing", async ({ page }) => {
  await page.goto("/?generate&piece=bishop&moves=12&puzzles=100");
  await expect(page.locator("#progress")).toHaveText(/^\d+ of 100$/);
  await page.goto("/?generate&piece=rook&moves=5&puzzles=3");
  await page.getByRole("link", { name: "2. White" }).click();
  await expect(page.getByText("That is the minimum")).toBeVisible();
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.goBack();
  await answer(page).toHaveText("3 puzzles");
});
