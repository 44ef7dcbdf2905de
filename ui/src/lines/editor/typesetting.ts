// The project's quotation marks and dash, as you type. Each is its own step of undo, which gives back what was typed.
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { showError } from "../../errors/toast";
import { usePreferences } from "../../shared/preferences";
import { keysWaitFor } from "../../shared/typeAhead";
import { commands } from "../../tauri";

/** Rust decides; this only spares it the keys that cannot matter. */
const WORTH_ASKING = /("|-\s)$/;

async function typeset(view: EditorView, id: string): Promise<void> {
  const { doc, selection } = view.state;
  const [before, after] = [doc.sliceString(0, selection.main.head), doc.sliceString(selection.main.head)];
  if (!WORTH_ASKING.test(before)) return;
  await keysWaitFor(
    commands.typeset(id, before.toWellFormed(), after.toWellFormed()).then((found) => {
      if (found === null || view.state.doc !== doc) return;
      const changes = view.state.changes({ from: found.span.start, to: found.span.end, insert: found.text });
      view.dispatch({ changes, selection: view.state.selection.map(changes, 1) });
    }),
  );
}

export function typesetting(id: string | undefined): Extension {
  return EditorView.updateListener.of(({ view, transactions }) => {
    const typed = transactions.some((it) => it.docChanged && it.isUserEvent("input.type"));
    if (typed && id !== undefined && !view.composing && usePreferences.getState().typesetting) {
      typeset(view, id).catch(showError);
    }
  });
}
