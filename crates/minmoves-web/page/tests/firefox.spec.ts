/** The main flows in a stock Firefox, which Playwright cannot drive. */

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

const executablePath = process.env.FIREFOX;

test("the main flows work in Firefox", async ({ baseURL }) => {
  test.skip(!executablePath, "FIREFOX names no browser");
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 860 });
    const text = (selector: string) =>
      expect.poll(() => page.$eval(selector, (element) => element.textContent).catch(() => ""), {
        timeout: 90_000,
      });
    const open = async (query: string, status: string) => {
      await page.goto(`${baseURL}/${query}`);
      await text("#status").toBe(status);
    };
    const click = async (...squares: string[]) => {
      const board = await page.$("#board");
      const side = ((await board?.boundingBox())?.width ?? 0) / 8;
      for (const square of squares) {
        await board?.click({
          offset: { x: (square.charCodeAt(0) - 96.5) * side, y: (8.5 - Number(square[1])) * side },
        });
      }
    };

    await open("", "6 moves");
    await click("b2");
    await text("#status").toBe("4 moves");

    // What is typed counts, and so does the click that ends the typing.
    await page.click(".three > :nth-child(2) input", { count: 3 });
    await page.keyboard.type("b3");
    await page.click("[aria-label=Sizes] > :nth-child(4)");
    await text("#status").toBe("1 move");
    expect(page.url()).toContain("board=1000");
    await open("?piece=wazir&to=b1&fences=a1/b1", "3 moves");

    await open("?bug=own", "Find your bug");
    await text("#task pre").toMatch(/M/);

    await open("?generate&piece=rook&moves=5&puzzles=3", "3 puzzles");
    await open("?set=@7/8/8/8/8/8/8/R7&pupil", "1 move");
    await click("a1", "a8");
    await text("#tally").toBe("Solved: 1 of 1");

    await open("?watch=knight-infinite&method=astar", "0 visits");
    await page.click("#play");
    await text("#status").toBe("3 moves");

    for (const language of ["python", "javascript"]) {
      await open(`?bug=knight-infinite&language=${language}`, "Find your bug");
      await page.waitForSelector("#run");
      await page.click("#example");
      await page.click("#run");
      await text("#finding pre").toBe("minKnightMoves(2, 2)");
    }
    for (const code of [
      "function f(x, y) {\n  return x +* y;\n}",
      "function f(x, y) {\n  return x.a.b;\n}",
    ]) {
      await open("", "6 moves");
      await open(
        `?bug=knight-infinite&language=js#code=${encodeURIComponent(code)}`,
        "Find your bug",
      );
      await page.locator("#run").click();
      await text("#editor .blamed").toBe(code.split("\n")[1]);
    }
  } finally {
    await browser.close();
  }
});
