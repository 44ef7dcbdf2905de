// Working through the lines with the keyboard.

import type { Query, Row, State } from "../bindings";
import { confirm } from "../shared/dialogs";
import { notify } from "../shared/notify";
import { usePreferences } from "../shared/preferences";
import { decide, inTurn, saveEdits } from "../shared/saving";
import { keysWaitFor } from "../shared/typeAhead";
import { sentence } from "../shared/words";
import { commands } from "../tauri";
import { t as team } from "../team/strings";
import { editAfter, focusEditor } from "./editor/handle";
import { activate, move, replaceFilter, setFilter, takeNewer, useLines } from "./store";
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

/** Asks first if the line would block a pack. */
async function mayApprove(row: Row, text: string): Promise<boolean> {
  if (row.signedOff && text === row.translation) return true;
  const blocking = (await keysWaitFor(commands.inspect(row.id, text))).problems.filter((it) => it.blocks);
  if (blocking.length === 0) return true;
  const body = [...new Set(blocking.map(({ issue }) => sentence(issue))), t("blockedHint")].join(" ");
  return confirm({ title: t("approveBlocked"), body, label: t("approveAnyway"), danger: true });
}

export async function markAs(row: Row, text: string, state: State): Promise<void> {
  if (state === "approved" && !(await mayApprove(row, text))) return;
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

export async function finishLine(row: Row, text: string, approving: boolean): Promise<void> {
  if (!approving || (await mayApprove(row, text))) {
    decide(() => commands.finishLine(row.id, approving));
    if (useLines.getState().active?.id === row.id) void move(1);
  }
  focusEditor();
}

/** Lists what waits for review, giving up as much of the filter as would hide it all. */
async function listWaiting(): Promise<void> {
  const { filter, view } = useLines.getState();
  const waiting = (query: Query): Promise<Uint32Array> =>
    inTurn(saveEdits).then(async () => new Uint32Array(await commands.findLines(query)));
  const states: State[] = ["review"];
  const here = await waiting({ ...filter, states }).catch(() => new Uint32Array());
  // A script is read whole, with the lines around those that wait.
  const first = view && usePreferences.getState().reading ? here.find((index) => includes(view, index)) : undefined;
  if (first !== undefined) return activate(first);
  if (here.length > 0) return setFilter({ states }, "top");
  const place = { file: filter.file, scene: filter.scene, states };
  return replaceFilter((await waiting(place)).length > 0 ? place : { states }, "top");
}

/** Reviewing lists the lines that wait for it, and makes Ctrl+Enter approve. */
export function toggleReviewing(): Promise<void> {
  const reviewing = !useLines.getState().reviewing;
  useLines.setState({ reviewing });
  return editAfter(reviewing ? listWaiting() : setFilter({ states: [] }));
}
