// Working through the lines with the keyboard.

import type { Row, State } from "../bindings";
import { notify } from "../shared/notify";
import { decide, inTurn, saveEdits } from "../shared/saving";
import { commands } from "../tauri";
import { t as team } from "../team/strings";
import { editAfter, focusEditor } from "./editor/handle";
import { activate, move, takeNewer, useLines } from "./store";
import { t } from "./strings";
import { includes, rank } from "./windowing";

/** Wraps an action on the line that is in the editor at the moment of the keystroke. */
export function onActive(act: (row: Row, text: string) => unknown): () => unknown {
  return () => {
    const { active, text } = useLines.getState();
    return active && act(active, text);
  };
}

/** As `onActive`, for a verdict. It would fall on a teammate's newer text, so that is shown first. */
export function onSeen(act: (row: Row, text: string) => unknown): () => unknown {
  return () => {
    if (useLines.getState().newer === null) return onActive(act)();
    takeNewer();
    return notify(team("readFirst"));
  };
}

export function markAs(row: Row, state: State): void {
  decide(() => commands.setState(row.id, state));
}

async function openNextIn(state: "untranslated" | "review"): Promise<void> {
  const found = await inTurn(() =>
    saveEdits().then(() => commands.findLines({ ...useLines.getState().filter, states: [state] })),
  );
  const { view, active } = useLines.getState();
  if (view === null) return;
  const others = new Uint32Array(found).filter((index) => index !== active?.index && includes(view, index));
  if (others.length === 0) notify(t(state === "review" ? "noMoreInReview" : "noMoreUntranslated"));
  await activate(others[rank(others, active?.index ?? 0)] ?? others[0]);
}

/** Goes to the next listed line in a state, starting again from the top after the last. */
export function nextIn(state: "untranslated" | "review"): Promise<void> {
  return editAfter(openNextIn(state));
}

export function finishLine(row: Row): void {
  const { reviewing } = useLines.getState();
  decide(() => commands.finishLine(row.id, reviewing));
  void move(1);
  focusEditor();
}
