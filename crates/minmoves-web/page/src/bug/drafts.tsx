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

  /** An edit that has typed or pasted over `overwritten` characters. If that is most, it begins a new draft. */
  edit(text: string, overwritten: number): void {
    this.replace(text, !link.has(this.member) && 2 * overwritten <= this.text.length);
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
