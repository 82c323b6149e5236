/** Loads the engine, and draws the whole page anew whenever its state changes. */

import { render } from "preact";

import init from "../wasm/engine.js";
import * as link from "./link";
import { compiled } from "./modules";
import { Page, followAnchor } from "./page";
import { searchWith } from "./search";
import { watchStorage } from "./storage";
import { applyTheme, watchSystemTheme } from "./theme";
import { Answer } from "./ui/answer";
import { takeTypingBeforeClicks } from "./ui/fields";
import { messageOf } from "./words";

const root = document.getElementById("root") ?? document.body;

function draw(): void {
  const focused = document.activeElement;
  applyTheme();
  render(<Page />, root);
  // A control that has gone with its view would take the keyboard's place with it.
  if (!focused?.isConnected) document.getElementById("board")?.focus({ preventScroll: true });
}

async function start(): Promise<void> {
  const module = await compiled("engine");
  await init({ module_or_path: module });
  searchWith(module);
  root.replaceChildren();
  takeTypingBeforeClicks();
  document.addEventListener("click", followAnchor);
  for (const watch of [link.watch, watchStorage, watchSystemTheme]) watch(draw);
  draw();
}

applyTheme();
start().catch((error) => {
  const advice = "Reload the page, or try a newer browser.";
  const detail = `The solver did not load (${messageOf(error)}). ${advice}`;
  root.replaceChildren();
  render(<Answer headline="Cannot start" detail={detail} />, root);
});
