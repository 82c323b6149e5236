/** The code editor, which is CodeMirror. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Language } from "../shapes";

const blame = new Compartment();

export class Editor {
  private readonly view: EditorView;

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (text: string, overwritten: number) => void,
    private readonly onRun: () => void,
  ) {
    this.view = new EditorView({ parent });
  }

  text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts on another text, with nothing to undo. */
  open(text: string, language: Language): void {
    const run = (): boolean => {
      this.onRun();
      return true;
    };
    const extensions = [
      language === "python" ? python() : javascriptLanguage,
      indentUnit.of(language === "python" ? "    " : "  "),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      indentOnInput(),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      blame.of([]),
      EditorView.contentAttributes.of({ "aria-label": "Your solution" }),
      EditorView.updateListener.of(({ docChanged, startState }) => {
        const { from, to } = startState.selection.main;
        if (docChanged) this.onEdit(this.text(), to - from);
      }),
      EditorState.transactionExtender.of((change) =>
        change.docChanged ? { effects: blame.reconfigure([]) } : null,
      ),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** Colours a line until the next edit, or none for 0. */
  blameLine(number: number): void {
    const { doc } = this.view.state;
    const lines = number < 1 || number > doc.lines ? [] : [doc.line(number)];
    const marks = lines.map(({ from }) => Decoration.line({ class: "blamed" }).range(from));
    this.view.dispatch({
      effects: blame.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
    });
  }

  close(): void {
    this.view.destroy();
  }
}
