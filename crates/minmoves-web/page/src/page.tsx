/** The header, and the view that the address asks for. */

import type { VNode } from "preact";

import { BugView } from "./bug/view";
import * as link from "./link";
import { ComposeView } from "./puzzles/compose";
import { PlayView } from "./puzzles/play";
import { PuzzlesView } from "./puzzles/view";
import { RoutesView } from "./routes/view";
import { isCutShort } from "./seal";
import { switchTheme } from "./theme";
import { Answer } from "./ui/answer";
import { IconButton } from "./ui/buttons";
import { WatchView } from "./watch/view";

const VIEWS = {
  routes: RoutesView,
  puzzles: PuzzlesView,
  play: PlayView,
  compose: ComposeView,
  watch: WatchView,
  bug: BugView,
  broken: BrokenLink,
};

/** Each tab has the state of its last visit, for the way back. */
const tabs: { view: string; title: string; query: string; aside?: link.Aside }[] = [
  { view: "routes", title: "Routes", query: "" },
  { view: "puzzles", title: "Puzzles", query: "fen=q7/8/8/8/B7/8/8/R7&capture=a8" },
  { view: "compose", title: "Compose", query: "generate&piece=knight&moves=5&puzzles=6&seed=1" },
  { view: "watch", title: "Watch", query: "watch=knight-steps" },
  { view: "bug", title: "Find your bug", query: "bug=knight-steps" },
];

function currentView(): keyof typeof VIEWS {
  if (isCutShort()) return "broken";
  if (link.has("bug") || link.has("problem")) return "bug";
  if (link.has("watch")) return "watch";
  if (link.has("generate")) return "compose";
  if (link.has("set")) return "play";
  if (link.has("fen")) return link.has("play") || link.has("pupil") ? "play" : "puzzles";
  return "routes";
}

/** A link within the page changes the view without loading the page again. */
export function followAnchor(event: MouseEvent): void {
  const anchor = event.target instanceof Element && event.target.closest("a:not([download])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(anchor instanceof HTMLAnchorElement) || opensElsewhere) return;
  event.preventDefault();
  const aside = tabs.find(({ view }) => view === anchor.dataset.tab)?.aside;
  if (!anchor.hasAttribute("aria-current")) link.visit(anchor.search + anchor.hash, aside);
}

export function Page(): VNode {
  const view = currentView();
  const View = VIEWS[view];
  const isPupil = link.has("pupil") && ["play", "bug", "broken"].includes(view);
  const current = tabs.find((tab) => tab.view === view);
  if (current && !isPupil) {
    Object.assign(current, { query: link.query({ code: null }), aside: link.aside() });
  }
  return (
    <div id="page" data-view={view} data-pupil={isPupil || undefined}>
      <header>
        <a class="brand" href="./">
          <img src="icon.svg" alt="" />
          minmoves
        </a>
        <nav aria-label="Sections" hidden={isPupil}>
          {tabs.map((tab) => (
            <a
              data-tab={tab.view}
              href={link.address(tab.query)}
              aria-current={tab === current ? "page" : undefined}
            >
              {tab.title}
            </a>
          ))}
        </nav>
        <IconButton
          id="theme"
          icon="moon"
          name="Switch between light and dark"
          onClick={switchTheme}
        />
      </header>
      <main>
        <View />
      </main>
    </div>
  );
}

function BrokenLink(): VNode {
  const detail =
    "A part of it was lost or changed on the way. Copy all of it, or ask for it again.";
  return <Answer headline="This link is not whole" detail={detail} />;
}
