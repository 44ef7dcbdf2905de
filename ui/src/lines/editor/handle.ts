// The mounted editor, for the actions and panels that put text into it.
import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import type { Span } from "../../bindings";

let editor: EditorView | null = null;

export function holdEditor(view: EditorView | null): void {
  editor = view;
}

export function focusEditor(): void {
  editor?.focus();
}

export function editorHasFocus(): boolean {
  return editor !== null && editor.contentDOM === document.activeElement;
}

/** Replaces the whole text, as a step that Ctrl+Z takes back. */
export function replaceText(text: string): void {
  if (editor === null) return;
  const insert = editor.state.toText(text);
  editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert }, selection: { anchor: insert.length } });
  editor.focus();
}

export function insertText(text: string): void {
  editor?.dispatch(editor.state.replaceSelection(text), { scrollIntoView: true });
  editor?.focus();
}

/** Undoes or redoes typing, if the user has typed in this line since opening it. Says whether that was so. */
export function stepTyping(direction: "undo" | "redo"): boolean {
  if (editor === null || !editorHasFocus() || undoDepth(editor.state) + redoDepth(editor.state) === 0) return false;
  (direction === "undo" ? undo : redo)(editor);
  return true;
}

export function replaceSpans(spans: Span[], insert: string): void {
  editor?.dispatch({ changes: spans.map(({ start, end }) => ({ from: start, to: end, insert })) });
  editor?.focus();
}
