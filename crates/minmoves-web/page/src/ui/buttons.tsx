/** Buttons. One that has nothing to do keeps its place for the keyboard, as a disabled one would not. */

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

/** Outlines on 24x24. */
const ICONS = {
  moon: "M20 14.5A8.5 8.5 0 019.5 4a8.5 8.5 0 1010.5 10.5z",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  move: "M6 3l12 9.5-5.2.9 3 6-2.6 1.3-3-6L6 18z",
  wall: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
  fence: "M4 4v8h8v8M12 4h8v12",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 9a3 3 0 100 6 3 3 0 000-6z",
  erase: "M9 20l-6-6L13 4l8 8-8 8zM8 9l8 8M13 20h8",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** How long a button says how a copy went. */
const TOLD_MILLISECONDS = 1500;

interface ButtonProps {
  /** Without it, the button is disabled. */
  onClick: (() => void) | false | undefined;
  children?: ComponentChildren;
  id?: string;
  class?: string;
  /** For one whose text does not say all. */
  name?: string;
  title?: string;
  isChosen?: boolean;
}

export function Button({ onClick, name, isChosen, ...rest }: ButtonProps): VNode {
  return (
    <button
      {...rest}
      type="button"
      aria-label={name}
      aria-pressed={isChosen}
      aria-disabled={!onClick || undefined}
      onClick={() => onClick && onClick()}
    />
  );
}

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton({ icon, ...rest }: ButtonProps & { icon: keyof typeof ICONS }): VNode {
  return (
    <Button title={rest.name} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

interface CopyProps {
  label: string;
  /** It may have to wait for a search, and fails if that finds nothing. */
  text: (() => string | Promise<string>) | false | undefined;
  class?: string;
}

export function CopyButton({ label, text, ...rest }: CopyProps): VNode {
  const [told, tell] = useState("");
  const copy = async (coming: Promise<string>): Promise<void> => {
    tell("Wait…");
    tell(
      await copied(coming).then(
        () => "Copied",
        () => "Nothing to copy",
      ),
    );
    setTimeout(() => tell(""), TOLD_MILLISECONDS);
  };
  // The label keeps its room, so that nothing moves.
  return (
    <Button {...rest} onClick={text && (() => void copy(Promise.resolve(text())))}>
      <span class="stack">
        <span style={{ visibility: told ? "hidden" : "" }}>{label}</span>
        <span>{told}</span>
      </span>
    </Button>
  );
}

/** A browser lets a page copy only at a click, but the text may come later. */
async function copied(coming: Promise<string>): Promise<void> {
  const blob = coming.then((text) => new Blob([text], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    // A site without HTTPS has no clipboard.
    prompt("Copy this:", await (await blob).text());
  }
}
