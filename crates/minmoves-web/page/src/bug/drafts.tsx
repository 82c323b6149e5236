/** A text that the user writes. Whatever takes its place, it is kept, and is one click away. */

import type { VNode } from "preact";

import * as link from "../link";
import { keep, recall } from "../storage";
import { Button } from "../ui/buttons";
import { counted } from "../words";

/** So many earlier drafts are kept of each text. */
const MOST_EARLIER = 20;

export class Draft {
  constructor(
    /** Its name in the browser's storage. */
    private readonly name: string,
    /** The member of the link that may bring another text. */
    private readonly member: string,
    /** What it starts as, and then other texts of ours, which are not worth keeping. */
    private readonly given: string[],
  ) {}

  /** A link's text is shown, but touches nothing until it is edited. */
  get text(): string {
    return (
      link.get(this.member).replace(/\r\n?/g, "\n") || (recall(this.name) ?? this.given[0] ?? "")
    );
  }

  /** The latest first. */
  get others(): string[] {
    const all = [recall(this.name) ?? "", ...this.earlier()];
    return [...new Set(all)].filter((text) => text !== this.text && this.isOwn(text));
  }

  /** An edit that leaves most of the draft standing is no new one. */
  edit(text: string): void {
    const stored = recall(this.name) ?? "";
    this.replace(text, !link.has(this.member) && 2 * sharedLength(stored, text) >= stored.length);
  }

  replace(text: string, isEdit = false): void {
    const stored = recall(this.name) ?? "";
    if (!isEdit && this.isOwn(stored)) {
      const earlier = [...new Set([stored, ...this.earlier()])].filter((other) => other !== text);
      keep(`earlier ${this.name}`, JSON.stringify(earlier.slice(0, MOST_EARLIER)));
    }
    keep(this.name, text);
    if (link.has(this.member)) link.amend({ [this.member]: null });
  }

  private earlier(): string[] {
    return JSON.parse(recall(`earlier ${this.name}`) ?? "[]");
  }

  private isOwn(text: string): boolean {
    return text.trim() !== "" && !this.given.includes(text);
  }
}

/** How much of `old` stands unchanged at the two ends of `text`. */
function sharedLength(old: string, text: string): number {
  const most = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  while (start + end < most && old.at(-1 - end) === text.at(-1 - end)) end++;
  return start + end;
}

export function OtherDrafts({ draft }: { draft: Draft }): VNode | null {
  const [latest, ...older] = draft.others;
  if (latest === undefined) return null;
  const lines = (text: string): string => counted(text.trim().split("\n").length, "line");
  return (
    <div class="drafts">
      <Button class="small" title={latest} onClick={() => draft.replace(latest)}>
        Back to your draft ({lines(latest)})
      </Button>
      {older.length > 0 && (
        <details>
          <summary>{counted(older.length, "older draft")}</summary>
          {older.map((text) => (
            <div class="drafts">
              <pre>{text}</pre>
              <Button class="small" onClick={() => draft.replace(text)}>
                Back to this one
              </Button>
            </div>
          ))}
        </details>
      )}
    </div>
  );
}
