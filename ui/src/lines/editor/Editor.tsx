import { history, insertNewline, standardKeymap } from "@codemirror/commands";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  placeholder,
} from "@codemirror/view";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { common } from "../../shared/strings";
import { useProject } from "../../shell/navigation";
import { focusGrid } from "../Grid";
import { edit, useLines } from "../store";
import { t } from "../strings";
import classes from "./Editor.module.css";
import { holdEditor } from "./handle";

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

function stateFor(text: string, language: string): EditorState {
  const leave = (): boolean => {
    focusGrid();
    return true;
  };
  const state = EditorState.create({
    doc: text,
    extensions: [
      history(),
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
      EditorView.updateListener.of((update) => update.docChanged && edit(update.state.doc.toString().toWellFormed())),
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
    const view = new EditorView({
      parent: parent.current ?? undefined,
      state: stateFor(useLines.getState().text, language),
    });
    editor.current = view;
    holdEditor(view);
    if (!document.activeElement?.closest("main, [role=dialog]")) view.focus();
    // Outside React, so that the editor changes line before the next keystroke and not at the next render.
    const unsubscribe = useLines.subscribe((now, before) => {
      const changed = now.text !== before.text && now.text !== view.state.doc.toString().toWellFormed();
      if (changed || now.active?.id !== before.active?.id) view.setState(stateFor(now.text, language));
    });
    return () => {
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
