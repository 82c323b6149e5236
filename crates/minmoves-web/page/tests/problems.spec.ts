/** The problems of Find your bug, and a teacher's own. */

import { answer, button, copied, expect, field, test } from "./helpers";

test("every problem has its group, its task and a sample with a picture", async ({ page }) => {
  await page.goto("/?bug");
  const list = page.getByRole("combobox", { name: "Problem" });
  await expect(list.locator("optgroup")).toHaveCount(6);
  const options = await list.locator("option").all();
  expect(options).toHaveLength(31);
  const tasks = new Set();
  for (const index of options.keys()) {
    await list.selectOption({ index });
    await expect(page.getByRole("img", { name: "The sample on its board" })).toBeVisible();
    tasks.add(await page.locator("#task p").first().innerText());
  }
  expect(tasks.size).toBe(31);
});

for (const [problem, code, mistake] of [
  ["542", "var updateMatrix = (mat) => mat;", /^The square 0,0 should be/],
  ["knights-travails", "const knightMoves = (from, to) => [from, to];", /move/],
] as const) {
  test(`a wrong answer to ${problem} is drawn`, async ({ page }) => {
    await page.goto(`/?bug=${problem}&language=js#code=${encodeURIComponent(code)}`);
    await button(page, "Run").click();
    await answer(page).toHaveText("Wrong answer");
    await expect(page.locator("#detail")).toContainText(mistake);
    await expect(page.getByRole("img", { name: "The input on its board" })).toBeVisible();
  });
}

const KING = `task = "A <b>king's</b> moves"
input = "r c"
function = "steps(r, c)"
rows = 6
columns = 6
start = "top-left"
target = ["r", "c"]
piece = "king"
`;

test("a teacher writes a problem, and a pupil is tested by its link", async ({ page, browser }) => {
  await page.goto("/?bug");
  await page.getByRole("combobox", { name: "Problem" }).selectOption("Write your own problem");
  await field(page, "Problem file").fill(KING.replace('"king"', '"kong"'));
  await expect(page.getByRole("alert")).toContainText("line 8: piece");
  await expect(button(page, "Copy link for a pupil")).toBeDisabled();
  await field(page, "Problem file").fill(KING);
  await page.reload();
  await expect(page.locator("#task")).toContainText("A <b>king's</b> moves");
  const sample = async (label: string) => page.getByTitle(`Sample ${label}`).innerText();
  const [row, column] = (await sample("Input")).split(" ").map(Number);
  expect(Number(await sample("Output"))).toBe(Math.max(row, column));
  const address = await copied(page, "Copy link for a pupil");

  const pupil = await browser.newPage();
  await pupil.goto(`${address}.`);
  await expect(pupil.locator("#task")).toContainText("king's");
  await expect(field(pupil, "Problem file")).toBeHidden();
  await pupil.getByRole("combobox", { name: "Language" }).selectOption("JavaScript");
  for (const [body, verdict] of [
    ["r + c", "Wrong answer"],
    ["Math.max(r, c)", "Proven on all 36 inputs"],
  ]) {
    await field(pupil, "Your solution").fill(`function steps(r, c) { return ${body}; }`);
    await button(pupil, "Run").click();
    await answer(pupil).toHaveText(verdict);
  }
  // Her draft, and its language, outlast a link that the teacher has mended.
  await field(page, "Problem file").fill(KING.replace("moves", "steps"));
  await pupil.goto(await copied(page, "Copy link for a pupil"));
  await expect(field(pupil, "Your solution")).toContainText("Math.max");
  await page.getByRole("button", { name: "Back to your draft" }).click();
  await expect(field(page, "Problem file")).toHaveValue(KING);
  // Without its last line, the file would be a knight's problem.
  await pupil.goto(address.slice(0, address.indexOf("piece")));
  await answer(pupil).toHaveText("This link is not whole");
  await pupil.close();
});

test("a problem file can be dropped, as Windows saves it", async ({ page }) => {
  await page.goto("/?bug=own");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "king.toml"));
      return data;
    },
    `\ufeff${KING.replaceAll("\n", "\r\n")}`,
  );
  await field(page, "Problem file").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#task")).toContainText("king's");
});
