/** Find your bug: tests a pasted solution as the command's `stress` does. It is loaded on first use. */

import type { VNode } from "preact";

import { failedDownload, loadExtras } from "../modules";
import { Answer } from "../ui/answer";
import { useLoaded } from "../ui/hooks";

export function BugView(): VNode {
  const { value, failure } = useLoaded(() => Promise.all([loadExtras(), import("./workbench")]));
  if (failure) return <Answer {...failedDownload(failure, "Reload the page.")} />;
  if (!value) return <Answer headline="Loading…" />;
  const [extras, { Workbench }] = value;
  return <Workbench extras={extras} />;
}
