/** The code editor, as a field that shows a text. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Language } from "../shapes";
import { Editor } from "./editor";

interface Props {
  text: string;
  language: Language;
  /** From 1, or 0 for none. */
  blamedLine: number;
  onEdit(text: string, overwritten: number): void;
  onRun(): void;
}

export function CodeField(props: Props): VNode {
  const { text, language, blamedLine } = props;
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    // The editor may not be drawn anew while it tells of an edit.
    const onEdit: Props["onEdit"] = (...edit) =>
      queueMicrotask(() => latest.current.onEdit(...edit));
    if (box.current) editor.current = new Editor(box.current, onEdit, () => latest.current.onRun());
    return () => editor.current?.close();
  }, []);
  useLayoutEffect(() => editor.current?.open(text, language), [language]);
  useLayoutEffect(() => {
    if (editor.current?.text() !== text) editor.current?.open(text, language);
  }, [text]);
  useLayoutEffect(() => editor.current?.blameLine(blamedLine), [blamedLine, text]);
  return <div id="editor" ref={box} />;
}
