/** Loads the engine, and shows the view that the address asks for. */

import init from "../engine/minmoves_web.js";
import * as answer from "./answer";
import { BoardView } from "./board/view";
import { ComposeView } from "./compose";
import { byId } from "./dom";
import * as link from "./link";
import { PlayView } from "./play";
import { PuzzlesView } from "./puzzles";
import { RoutesView } from "./routes";
import { Searcher } from "./searcher";

type Field = HTMLInputElement | HTMLSelectElement;

function currentView(): "compose" | "play" | "puzzles" | "routes" {
  if (link.has("generate")) return "compose";
  if (link.has("fen")) return link.has("play") ? "play" : "puzzles";
  return "routes";
}

const isSwitch = (field: Field): field is HTMLInputElement & { type: "checkbox" } =>
  field.type === "checkbox";

/** A field with a name stands for that member of the link. */
function bindFields(): () => void {
  const fields = [...document.querySelectorAll<Field>("form [name]:not([type=radio])")];
  for (const form of document.forms) form.onsubmit = (event) => event.preventDefault();
  for (const input of document.querySelectorAll("input")) {
    Object.assign(input, { spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  }
  for (const field of fields) {
    const value = (): string | null =>
      isSwitch(field) ? (field.checked ? "" : null) : field.value.trim() || null;
    // An empty FEN stays in the link, which keeps the puzzles in view.
    field.onchange ??= () => link.change({ [field.name]: value() ?? (field.name === "fen" ? "" : null) });
  }
  return () => {
    for (const field of fields) {
      if (isSwitch(field)) field.checked = link.has(field.name);
      else
        field.value =
          field instanceof HTMLSelectElement ? link.get(field.name).toLowerCase() : link.get(field.name);
      if (field instanceof HTMLSelectElement) field.selectedIndex = Math.max(field.selectedIndex, 0);
    }
  };
}

function bindTheme(onChange: () => void): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const set = (isDark: boolean): void => {
    dataset.theme = isDark ? "dark" : "light";
    onChange();
  };
  set(system.matches);
  system.onchange = () => set(system.matches);
  byId("theme", HTMLButtonElement).onclick = () => set(dataset.theme === "light");
}

async function start(): Promise<void> {
  // Compiled from bytes, as not every host serves the type that streaming needs.
  const response = await fetch(new URL("minmoves_web_bg.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });

  const [board, searcher] = [new BoardView(), new Searcher(module)];
  const views = {
    routes: new RoutesView(board, searcher),
    puzzles: new PuzzlesView(board, searcher),
    play: new PlayView(board, searcher),
    compose: new ComposeView(searcher),
  };
  const fillFields = bindFields();
  bindTheme(() => board.redraw());
  document.addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a:not([download])");
    if (anchor instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      if (!anchor.hasAttribute("aria-current")) link.visit(anchor.search);
    }
  });
  link.watch(() => {
    const [view, focused] = [currentView(), document.activeElement];
    if (document.body.dataset.view !== view) answer.show("");
    document.body.dataset.view = view;
    for (const tab of document.querySelectorAll<HTMLAnchorElement>("[data-tab]")) {
      if (tab.dataset.tab === (view === "play" ? "puzzles" : view)) {
        tab.setAttribute("aria-current", "page");
        tab.href = `?${link.query()}`;
      } else tab.removeAttribute("aria-current");
    }
    searcher.cancel();
    answer.expect();
    fillFields();
    views[view].show();
    // A control that has gone with its view would take the keyboard's place with it.
    if (focused instanceof HTMLElement && focused !== document.body && !focused.offsetParent)
      byId("board", HTMLElement).focus();
  });
}

start().catch((error: Error) =>
  answer.show(
    "Cannot start",
    `The solver did not load (${error.message}). Reload the page, or try a newer browser.`,
  ),
);
