import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.string, color: "var(--goal)" },
  { tag: [tags.number, tags.bool], color: "var(--agent)" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], color: "var(--call)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

/** The rules, in CodeMirror. */
export class Editor {
  /** @param {HTMLElement} parent @param {() => void} onEdit */
  constructor(parent, onEdit) {
    this.parent = parent;
    this.extensions = [
      basicSetup,
      EditorView.lineWrapping,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      lintGutter(),
      syntaxHighlighting(COLOURS),
      EditorView.contentAttributes.of({ "aria-label": "The rules, in Python", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit()),
    ];
    this.view = new EditorView({ parent });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** Shows other rules, with nothing to undo. @param {string} doc */
  show(doc) {
    this.view.destroy();
    this.view = new EditorView({ parent: this.parent, doc, extensions: this.extensions });
  }

  /** As an edit, which can be undone. @param {string} insert */
  replace(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** @param {Answer["error"]} error */
  markError(error) {
    const { state } = this.view;
    const lines = error?.line && error.line >= 1 && error.line <= state.doc.lines ? [state.doc.line(error.line)] : [];
    const marks = lines.map(({ from, to }) => ({
      from,
      to,
      severity: /** @type {const} */ ("error"),
      message: String(error?.message),
    }));
    this.view.dispatch(setDiagnostics(state, marks));
  }
}
