import { insertNewline, standardKeymap } from "@codemirror/commands";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { common } from "../../shared/strings";
import { afterComposingAhead, isComposingAhead } from "../../shared/typeAhead";
import { useProject } from "../../shell/navigation";
import { focusGrid } from "../picking";
import { edit, useLines } from "../store";
import { t } from "../strings";
import classes from "./Editor.module.css";
import { holdEditor } from "./handle";
import { typesetting } from "./typesetting";

export interface Mark {
  start: number;
  end: number;
  className: string | undefined;
  title?: string;
}

const setMarks = StateEffect.define<Mark[]>();

/** Marks come from Rust a moment after each keystroke; until then the old ones move with the text. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, transaction) {
    const fresh = transaction.effects.find((effect) => effect.is(setMarks))?.value;
    if (fresh === undefined) return shown.map(transaction.changes);
    const ranges = fresh
      .filter(({ start, end }) => start < end)
      .map(({ start, end, className, title }) =>
        Decoration.mark({ class: className, attributes: title ? { title } : {} }).range(start, end),
      );
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Letters typed or rubbed out at the caret. A paste, a cut, a shortcut's work or a new place begins another step. */
function isTyping(transaction: Transaction): boolean {
  const event = transaction.annotation(Transaction.userEvent) ?? "";
  return /^(input|input\.type.*|delete\.(backward|forward))$/.test(event);
}

/** Reports the edits of one line, and which of them go on from the one before. */
function reporter(id: string | undefined): (update: ViewUpdate) => void {
  let typing = false;
  return ({ transactions, state }) => {
    for (const transaction of transactions) {
      const { docChanged, startState, newSelection } = transaction;
      if (transaction.annotation(Transaction.remote)) typing = false;
      else if (!docChanged) typing &&= newSelection.eq(startState.selection);
      else if (id !== undefined && !isComposingAhead()) {
        edit(id, state.doc.toString().toWellFormed(), typing && isTyping(transaction));
        typing = isTyping(transaction);
      }
    }
  };
}

/** Brings in a text that changed elsewhere by replacing only what differs, so that the caret keeps its place. */
function takeText(view: EditorView, text: string): void {
  const present = view.state.doc.toString().toWellFormed();
  if (present === text) return;
  const [shown, wanted] = [[...present], [...text]];
  const shorter = Math.min(shown.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < shorter && shown[head] === wanted[head]) head++;
  while (head + tail < shorter && shown.at(-tail - 1) === wanted.at(-tail - 1)) tail++;
  const changes = view.state.changes({
    from: shown.slice(0, head).join("").length,
    to: shown.slice(0, shown.length - tail).join("").length,
    insert: wanted.slice(head, wanted.length - tail).join(""),
  });
  const { anchor, head: caret } = view.state.selection.main;
  const selection = { anchor: changes.mapPos(anchor, 1), head: changes.mapPos(caret, 1) };
  view.dispatch({ changes, selection, annotations: Transaction.remote.of(true) });
}

function stateFor(id: string | undefined, text: string, language: string): EditorState {
  const leave = (): boolean => {
    focusGrid();
    return true;
  };
  const state = EditorState.create({
    doc: text,
    extensions: [
      // The standard Enter indents, which would add and remove the translator's spaces.
      keymap.of([
        { key: "Enter", run: insertNewline, shift: insertNewline },
        { key: "Escape", run: leave },
        ...standardKeymap,
      ]),
      highlightSpecialChars(),
      placeholder(t("typeHere")),
      marks,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": common("translation"), lang: language }),
      EditorView.updateListener.of(reporter(id)),
      typesetting(id),
    ],
  });
  return state.update({ selection: { anchor: state.doc.length } }).state;
}

/** `marked` describes one text, and is applied only while the editor still holds that text. */
export function Editor({ marked }: { marked: { text: string; marks: Mark[] } | undefined }): ReactNode {
  const { language } = useProject();
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  useLayoutEffect(() => {
    let line = useLines.getState().active?.id;
    const view = new EditorView({
      parent: parent.current ?? undefined,
      state: stateFor(line, useLines.getState().text, language),
    });
    editor.current = view;
    holdEditor(view);
    if (!document.activeElement?.closest("main, [role=dialog]")) view.focus();

    function follow(): void {
      const { active, text } = useLines.getState();
      if (isComposingAhead()) return;
      if (active?.id === line) takeText(view, text);
      else view.setState(stateFor(active?.id, text, language));
      line = active?.id;
    }
    // Outside React, so that the editor changes line before the next keystroke and not at the next render.
    const unsubscribe = useLines.subscribe(
      (now, before) => (now.text !== before.text || now.active?.id !== before.active?.id) && follow(),
    );
    // A word that was composed while a jump was on its way is typed again where the jump has led.
    const stopWatching = afterComposingAhead(() => {
      line = undefined;
      follow();
    });
    return () => {
      stopWatching();
      unsubscribe();
      holdEditor(null);
      view.destroy();
    };
  }, [language]);

  useEffect(() => {
    const view = editor.current;
    if (marked && marked.text === view?.state.doc.toString()) view.dispatch({ effects: setMarks.of(marked.marks) });
  }, [marked]);

  return <div ref={parent} className={classes.editor} />;
}
