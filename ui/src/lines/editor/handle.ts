// The mounted editor, for the actions and panels that put text into it. Each such edit is its own step of undo.
import type { EditorView } from "@codemirror/view";
import type { Span } from "../../bindings";
import { isField } from "../../shared/fields";
import { playTextThrough } from "../../shared/playKey";
import { keysWaitFor } from "../../shared/typeAhead";

let editor: EditorView | null = null;

export function holdEditor(view: EditorView | null): void {
  editor = view;
}

export function focusEditor(): void {
  editor?.focus();
}

/** Gives the editor the focus once `work` has put the right line in it, and with it whatever was typed meanwhile. */
export function editAfter(work: Promise<unknown>): Promise<void> {
  // The editor may itself have to be drawn first.
  const drawn = (): unknown => editor ?? new Promise((resolve) => setTimeout(resolve));
  const from = document.activeElement;
  // A field that the user has clicked meanwhile keeps the focus, or a search would be typed over a translation.
  const focus = (): void => {
    if (document.activeElement === from || !isField(document.activeElement)) focusEditor();
  };
  return keysWaitFor(work.then(drawn).then(focus));
}

export function editorHasFocus(): boolean {
  return editor !== null && editor.contentDOM === document.activeElement;
}

playTextThrough((text) => {
  if (editor === null || !editorHasFocus()) return false;
  editor.dispatch(editor.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
  return true;
});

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

export function replaceSpans(spans: Span[], insert: string): void {
  editor?.dispatch({ changes: spans.map(({ start, end }) => ({ from: start, to: end, insert })) });
  editor?.focus();
}

export function editorSelection(): string {
  const { from = 0, to = 0 } = editor?.state.selection.main ?? {};
  return editor?.state.sliceDoc(from, to) ?? "";
}

/** Puts a pair of tags around the selected words, or else one tag after the caret. No word is replaced. */
export function insertTag(tag: string, pair: [string, string] | null = null): void {
  if (editor === null) return;
  const selected = editorSelection();
  const { from, to } = editor.state.selection.main;
  // A double click on Windows takes the space after a word too.
  const end = from + selected.trimEnd().length;
  const [open, close, at] = pair !== null && end > from ? [...pair, end] : ["", tag, to];
  const changes = [
    { from, insert: open },
    { from: at, insert: close },
  ];
  editor.dispatch({ changes, selection: { anchor: at + open.length + close.length }, scrollIntoView: true });
  editor.focus();
}
