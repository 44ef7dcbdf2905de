// What the keys and buttons do to the line in the editor or, where it makes sense, to the selection.
import type { Row, State } from "../../bindings";
import { termFromSelection } from "../../glossary/fromEditor";
import { openDialog } from "../../shared/dialogs";
import { notify } from "../../shared/notify";
import { decide, settled } from "../../shared/saving";
import { keysWaitFor } from "../../shared/typeAhead";
import { useActions } from "../../shell/actions";
import { commands } from "../../tauri";
import { assign } from "../../team/assign";
import { openBulk } from "../bulk/open";
import { finishLine, markAs, nextIn, onActive, onSeen } from "../flow";
import { SendBack } from "../panels/SendBack";
import { focusGrid } from "../picking";
import { chosenIds } from "../selection";
import { move, setDraft, useLines } from "../store";
import { t } from "../strings";
import { editorHasFocus, focusEditor, insertTag, replaceText } from "./handle";

/** An action that asks Rust about the text. Keys wait for the answer, and a click that changes the text drops it. */
function asking<Answer>(
  ask: (id: string, text: string) => Promise<Answer>,
  act: (answer: Answer) => void,
): () => unknown {
  return onActive(async (row, text) => {
    const answer = await keysWaitFor(ask(row.id, text));
    const now = useLines.getState();
    if (now.active?.id === row.id && now.text === text) act(answer);
  });
}

/** Turns something on or off. A second press waits to see what the first has done. */
function toggling(write: (row: Row) => Promise<unknown>): () => unknown {
  return onActive((row) => {
    decide(() => write(row));
    return keysWaitFor(settled().then(settled));
  });
}

async function sendBack(row: Row): Promise<void> {
  const comment = await openDialog<string>((close) => <SendBack line={row.id} close={close} />);
  if (comment === undefined) return;
  decide(() => commands.sendBack(row.id, comment));
  setDraft(row.id, "");
  void move(1);
  focusEditor();
}

function step(by: number): void {
  void move(by);
  if (document.activeElement?.id !== "grid") focusEditor();
}

export function useLineActions(row: Row): void {
  const typed = useLines((lines) => lines.text !== "");
  const selecting = useLines((lines) => lines.selected.size > 0);
  const translated = typed || row.translation === "";

  function marking(state: State): (() => unknown) | undefined {
    if (selecting) return () => openBulk({ kind: "setState", state });
    return translated ? onSeen((row, text) => markAs(row, text, state)) : undefined;
  }

  useActions({
    previousLine: () => step(-1),
    nextLine: () => step(1),
    nextUntranslated: () => nextIn("untranslated"),
    nextInReview: () => nextIn("review"),
    switchPane: () => (editorHasFocus() ? focusGrid() : focusEditor()),
    finishLine: onSeen((row, text) => finishLine(row, text, useLines.getState().reviewing)),
    approveLine: translated ? onSeen((row, text) => finishLine(row, text, true)) : undefined,
    copySource: selecting ? () => openBulk({ kind: "copySource" }) : onActive((row) => replaceText(row.source)),
    insertTag: asking(commands.inspect, ({ absentTags: [tag], absentPair }) =>
      tag ? insertTag(tag, absentPair) : notify(t("noMissingTag")),
    ),
    fixProblem: asking(commands.inspect, ({ problems }) => {
      const fix = problems.find((problem) => problem.fix !== null)?.fix;
      if (typeof fix === "string") return replaceText(fix);
      const lost = problems.map(({ issue }) => issue).find((issue) => issue.code === "placeholderLost");
      return lost ? insertTag(lost.tag) : notify(t("noFix"));
    }),
    addTerm: termFromSelection,
    balance: typed ? asking(commands.balanced, replaceText) : undefined,
    keepEmpty: typed ? undefined : toggling((row) => commands.keepEmpty(row.id)),
    bookmark: toggling((row) => commands.setBookmark(row.id, !row.bookmark)),
    markDraft: marking("draft"),
    markReview: marking("review"),
    markApproved: marking("approved"),
    sendBack: translated ? onSeen(sendBack) : undefined,
    assignLines: onActive(async () => assign({ lines: await keysWaitFor(chosenIds()) })),
    assignFile: onActive((row) => assign({ files: [row.file] })),
  });
}
