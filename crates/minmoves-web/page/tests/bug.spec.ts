import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import type { Page } from "@playwright/test";

import { answer, button, copied, expect, field, test } from "./helpers";

async function run(page: Page, query: string, code: string) {
  await page.goto(`/?bug=${query}#code=${encodeURIComponent(code)}`);
  await button(page, "Run").click();
}

const shown = (page: Page, title: string) => expect(page.locator(`#finding pre[title="${title}"]`));

/** Each is the example's fault, mended. */
const MENDS = {
  python: [
    "if abs(c - e) == abs(d - f):",
    "if abs(c - e) == abs(d - f) and not (abs(a - c) == abs(b - d) and min(c, e) < a < max(c, e) and min(d, f) < b < max(d, f)):",
  ],
  javascript: [
    "=== Math.abs(d - f))",
    "=== Math.abs(d - f) && !(Math.abs(a - c) === Math.abs(b - d) && between(a, c, e) && between(b, d, f)))",
  ],
};

for (const [language, [wrong, right]] of Object.entries(MENDS)) {
  test(
    `each ${language} example fails, and one that is mended is proven`,
    { tag: language === "python" ? "@slow" : [] },
    async ({ page }) => {
      test.slow();
      for (const problem of ["knight-steps", "knight-infinite", "capture-queen"]) {
        await page.goto(`/?bug=${problem}&language=${language}&time=600`);
        await expect(button(page, "Run")).toBeEnabled();
        await button(page, "Try a wrong example").click();
        await button(page, "Run").click();
        await answer(page).toHaveText("Wrong answer");
        await expect(page.getByRole("img", { name: "The input on its board" })).toBeVisible();
        if (problem === "knight-infinite")
          await shown(page, "Call").toHaveText("minKnightMoves(2, 2)");
      }
      const code = new URLSearchParams(
        new URL(await copied(page, "Copy link with code")).hash.slice(1),
      ).get("code");
      await field(page, "Your solution").fill(code?.replace(wrong, right) ?? "");
      await button(page, "Run").click();
      await answer(page).toHaveText("Proven on all 249,984 inputs", { timeout: 240_000 });
    },
  );
}

for (const [language, code, headline, line] of [
  ["python", "def f(x, y):\n    print('<b>', x)\n    return [][x]", "Crash", 3],
  ["python", "def f(x, y):\n    return (x +\ndef", "It cannot be run", 2],
  ["python", "@cache\ndef f(x, y):\n    return f(x + 1, y)", "Crash", 3],
  ["javascript", "function f(x, y) {\n  console.log('<b>', x);\n  return x.a.b;\n}", "Crash", 3],
  ["javascript", "function f(x, y) {\n  return x +* y;\n}", "It cannot be run", 2],
] as const) {
  test(
    `${language}: ${JSON.stringify(code)} points at line ${line}`,
    { tag: code.includes("@cache") ? "@slow" : [] },
    async ({ page }) => {
      await run(page, `knight-infinite&language=${language}`, code);
      await answer(page).toHaveText(headline, { timeout: 100_000 });
      await expect(page.locator("#editor .blamed")).toHaveText(code.split("\n")[line - 1]);
      if (code.includes("<b>")) await shown(page, "It printed").toHaveText(/^<b> [01]$/);
    },
  );
}

const KNIGHT = `
  x = Math.abs(x); y = Math.abs(y);
  if (x + y === 1) return 3;
  if (x === 2 && y === 2) return 4;
  const moves = Math.ceil(Math.max(x / 2, y / 2, (x + y) / 3));
  return moves + ((moves + x + y) % 2);`;

test(
  "a call that does not end is slow, and shows its input and what it printed",
  { tag: "@slow" },
  async ({ page }) => {
    test.slow();
    const hang = "if (x === 57 && y === -31) { console.log(1); console.log(2); for (;;); }";
    await run(
      page,
      "knight-infinite&language=js&time=600",
      `function f(x, y) { ${hang} ${KNIGHT} }`,
    );
    await answer(page).toHaveText("Slow", { timeout: 240_000 });
    await shown(page, "Call").toHaveText("f(57, -31)");
    await shown(page, "It printed").toHaveText("1 2");
    await expect(page.locator("#detail")).not.toContainText("endless");
  },
);

test(
  "Python shows what a hung call printed, and the user can wait longer",
  { tag: "@slow" },
  async ({ page }) => {
    test.slow();
    const code = "def f(x, y):\n    print(1)\n    print(2, end='')\n    while True: pass";
    await run(page, "knight-infinite", code);
    await answer(page).toHaveText("Slow", { timeout: 240_000 });
    await shown(page, "Call").toHaveText("f(0, 0)");
    await shown(page, "It printed").toHaveText("1 2");

    await button(page, "Wait longer").click();
    const detail = page.locator("#detail");
    await expect(detail).toContainText("gets up to", { timeout: 120_000 });
    expect(Number(/\d+/.exec(await detail.innerText()))).toBeGreaterThanOrEqual(40);
  },
);

test("an edit takes a verdict back", async ({ page }) => {
  await run(page, "knight-infinite&language=js&time=600", `function f(x, y) { ${KNIGHT} }`);
  await answer(page).toHaveText("Proven on all 180,601 inputs", { timeout: 100_000 });
  await expect(page.locator("#detail")).toContainText("Tested the function f");
  await field(page, "Your solution").press("a");
  await answer(page).toHaveText("Find your bug");
});

test("several workers share a proof, and lodash is there", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 6 });
  });
  const code = `function f(x, y) { ${KNIGHT.replace("Math.max(", "_.max([").replace("/ 3))", "/ 3]))")} }`;
  await run(page, "knight-infinite&language=js&time=600", code);
  await answer(page).toHaveText("Proven on all 180,601 inputs", { timeout: 100_000 });
  await run(
    page,
    "1197&language=js&time=600",
    code.replace("x = Math", "if (x < -200 && y === 50) return 0; x = Math"),
  );
  await answer(page).toHaveText("Wrong answer", { timeout: 100_000 });
  await shown(page, "Call").toHaveText("f(-201, 50)");
});

test("a recursion that only the browser cannot hold is no crash", async ({ page }) => {
  const deep = "const down = (depth) => (depth > 0 ? 1 + down(depth - 1) : 0);";
  const code = `${deep} function minKnightMoves(x, y) { if (x > 200) down(1e6); ${KNIGHT} }`;
  await run(page, "knight-infinite&language=js", code);
  await answer(page).toHaveText("It cannot be run");
  await expect(page.locator("#detail")).toContainText("the minmoves command");
});

test("state that is left over is named", async ({ page }) => {
  await run(
    page,
    "knight-infinite&language=js",
    `let calls = 0; function f(x, y) { if (calls++) return 99; ${KNIGHT} }`,
  );
  await answer(page).toHaveText("State left over");
});

test("a link's code waits, a run can be stopped, and the draft survives", async ({ page }) => {
  await page.goto(`/?bug=knight-infinite&language=js#code=${encodeURIComponent("for (;;);")}`);
  await expect(field(page, "Your solution")).toHaveText("for (;;);");
  await expect(page.locator("iframe")).toHaveCount(0);
  await button(page, "Run").click();
  await button(page, "Stop").click();
  await answer(page).toHaveText("Stopped");
  await expect(page.locator("iframe")).toHaveCount(0);
  await field(page, "Your solution").fill("// mine");
  await expect(page).not.toHaveURL(/code=/);
  await page.reload();
  await expect(field(page, "Your solution")).toHaveText("// mine");
});

test("a solution reaches neither the page nor a site", async ({ context, baseURL }) => {
  const requests: unknown[] = [];
  const site = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await new Promise<void>((resolve) => site.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;
  const code = `function f(x, y) {
    const get = (address) => { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send(); };
    const tries = [() => get("${address}"), () => get("${baseURL}/icon.svg"), () => importScripts("${address}"), () => indexedDB.open("a"), () => document.title];
    console.log(origin, tries.filter((one) => { try { one(); return true; } catch { return false; } }).length);
    return -1;
  }`;
  const page = await context.newPage();
  await run(page, "knight-infinite&language=js", code);
  await shown(page, "It printed").toHaveText("null 0");
  site.close();
  expect(requests).toEqual([]);
});

test("another time keeps the report", async ({ page }) => {
  await run(page, "1197&language=js", "function f(x, y) { return 0; }");
  await answer(page).toHaveText("Wrong answer");
  await page.getByRole("combobox", { name: "Time for more tests" }).selectOption("1 minute");
  await expect(page).toHaveURL(/time=60/);
  await answer(page).toHaveText("Wrong answer");
});

test("a syntax error speaks only of the user's code", async ({ page }) => {
  await run(page, "1197&language=js", "function f(x, y) {\n  return 0;\n");
  await shown(page, "Error").toHaveText("SyntaxError: Unexpected end of input");
});

test("a draft of format 1 outlasts a link's code, the example and a paste", async ({ page }) => {
  const draft = "def mine(x, y): return 7";
  await page.goto("/");
  await page.evaluate(
    (text) => localStorage.setItem("minmoves 1 draft knight-infinite python", text),
    draft,
  );
  const editor = field(page, "Your solution");
  await page.goto(`/?bug=1197#code=${encodeURIComponent(draft.replace("7", "8"))}`);
  for (const replace of [
    () => editor.press("Space"),
    () => button(page, "Try a wrong example").click(),
    () => editor.fill("function f(x, y) { return 0; }"),
  ]) {
    await replace();
    await expect(editor).not.toHaveText(draft);
    await expect(page).toHaveURL("/?bug=1197");
    await page.reload();
    await page.getByRole("button", { name: "Back to your draft" }).click();
    await expect(editor).toHaveText(draft);
  }
});

test("a solution in the other language gets a hint", async ({ page }) => {
  await run(page, "1197&language=js", "def f(x, y):\n    return 0");
  await expect(page.locator("#detail")).toContainText("Is the right language chosen?");
});
