// What the keys and buttons do to the line in the editor or, where it makes sense, to the selection.
import type { Row, State } from "../../bindings";
import { openDialog } from "../../shared/dialogs";
import { notify } from "../../shared/notify";
import { change } from "../../shared/saving";
import { useActions } from "../../shell/actions";
import { commands } from "../../tauri";
import { openBulk } from "../bulk/open";
import { finishLine, markAs, nextIn, onActive } from "../flow";
import { focusGrid } from "../Grid";
import { SendBack } from "../panels/SendBack";
import { move, useLines } from "../store";
import { t } from "../strings";
import { editorHasFocus, focusEditor, insertText, replaceText } from "./handle";

/** An action that asks Rust about the text. The answer is dropped if the user has typed or moved on meanwhile. */
function asking<Answer>(
  ask: (id: string, text: string) => Promise<Answer>,
  act: (answer: Answer) => void,
): () => unknown {
  return onActive(async (row, text) => {
    const answer = await ask(row.id, text);
    const now = useLines.getState();
    if (now.active?.id === row.id && now.text === text) act(answer);
  });
}

async function sendBack(row: Row): Promise<void> {
  const comment = await openDialog<string>((close) => <SendBack close={close} />);
  if (comment === undefined) return;
  void change(() => commands.sendBack(row.id, comment), "line");
  await move(1);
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
    return translated ? onActive((row) => markAs(row, state)) : undefined;
  }

  useActions({
    previousLine: () => step(-1),
    nextLine: () => step(1),
    nextUntranslated: () => nextIn("untranslated"),
    nextInReview: () => nextIn("review"),
    switchPane: () => (editorHasFocus() ? focusGrid() : focusEditor()),
    finishLine: onActive(finishLine),
    copySource: selecting ? () => openBulk({ kind: "copySource" }) : onActive((row) => replaceText(row.source)),
    insertTag: asking(commands.inspect, ({ absentTags: [tag] }) => (tag ? insertText(tag) : notify(t("noMissingTag")))),
    fixProblem: asking(commands.inspect, ({ problems }) => {
      const fix = problems.find((problem) => problem.fix !== null)?.fix;
      return typeof fix === "string" ? replaceText(fix) : notify(t("noFix"));
    }),
    balance: typed ? asking(commands.balanced, replaceText) : undefined,
    keepEmpty: typed
      ? undefined
      : onActive((row) => change(() => commands.keepEmpty(row.id, row.translation !== ""), "line")),
    bookmark: onActive((row) => change(() => commands.setBookmark(row.id, !row.bookmark), "line")),
    markDraft: marking("draft"),
    markReview: marking("review"),
    markApproved: marking("approved"),
    sendBack: translated ? onActive(sendBack) : undefined,
  });
}
