// Writing to the project. Writes go one at a time, in the order in which the user made them.
import { create } from "zustand";
import { isFailure } from "../errors/failure";
import { hideError, showError } from "../errors/toast";
import { commands } from "../tauri";
import { forgetDrafts } from "./drafts";
import { occupy } from "./presses";
import { type Reach, refresh } from "./queries";

/** Counted from the first unsaved keystroke, not the last, so that steady typing is saved too. */
const SAVE_AFTER_MS = 400;
const RETRY_AFTER_MS = 3000;
const TOAST = "unsaved";

export const useSaving = create<"saved" | "saving" | "failed">(() => "saved");

/**
 * How many writes are under way, or not yet on screen, that may replace a text: the user's `own`, which an editor
 * follows, and the `team`'s, which it does not.
 */
export const useWriters = create(() => ({ own: 0, team: 0 }));

/** Counts `work`, which ends by refreshing the screen, among the writers. */
export function writingAs<Result>(writer: "own" | "team", work: () => Promise<Result>): Promise<Result> {
  const count = (by: number): void => useWriters.setState((now) => ({ [writer]: now[writer] + by }));
  count(1);
  return work().finally(() => void inTurn(async () => count(-1)));
}

/** Something that the user has done and moved on from, so that it must be kept until it is on disk. */
interface Edit {
  write: () => Promise<unknown>;
  reach: Reach;
  /** The field that was typed in, and its text. */
  typed?: { field: string; text: string };
  /** Whether it has been sent, after which the project may hold it even if the write failed. */
  tried?: boolean;
  /** Is told when the project will not take the edit, which is then dropped. Without this it is kept even so. */
  refused?: (error: unknown) => void;
}

/** Oldest first. */
let unsaved: Edit[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let queue: Promise<unknown> = Promise.resolve();
/** Why the edits could not be saved. */
let failure: unknown;

/** Each hands over what is typed in a field that waits for Enter. */
export const unfinished = new Set<() => void>();

/** Runs `job` once everything queued before it has ended. A job must not wait for a later one. */
export function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => undefined);
  return result;
}

/** Ends once everything queued so far has. */
export function settled(): Promise<void> {
  return inTurn(async () => undefined);
}

/** The latest text typed in any of these fields that is not yet on disk. A translation's field is its line's id. */
export function unsavedText(...fields: string[]): string | undefined {
  return unsaved.findLast(({ typed }) => typed && fields.includes(typed.field))?.typed?.text;
}

export function keep(edit: Edit): void {
  unsaved.push(edit);
  if (useSaving.getState() === "saved") useSaving.setState("saving");
  timer ??= setTimeout(() => inTurn(saveEdits), SAVE_AFTER_MS);
}

interface Typing {
  text: string;
  /** What the field read before. If a teammate's text has replaced that, the project keeps both as a conflict. */
  over: string;
  /** Whether the field is known to be behind a teammate's text. */
  behind: boolean;
  /** Whether it shares a step of undo with the text before it. */
  continues: boolean;
}

/** Takes a line's new text. */
export function typed(id: string, { text, over, behind, continues }: Typing): void {
  const last = unsaved.at(-1);
  // Typing that overtakes the user's own change, such as a replacement, goes over whatever that leaves.
  const overtakes = useWriters.getState().own > 0 && !behind;
  if (continues && last?.typed?.field === id && !last.tried) last.typed.text = text;
  else {
    const typed = { field: id, text };
    let seen = overtakes ? undefined : over;
    const write = async (): Promise<unknown> => {
      seen ??= (await commands.row(id)).translation ?? "";
      return commands.saveText(id, typed.text, seen, continues);
    };
    keep({ write, reach: "line", typed });
    if (overtakes) void inTurn(saveEdits);
  }
  forgetDrafts();
}

/** Takes a decision about a line, such as its state. Like typing, it is kept and tried again if it cannot be saved. */
export function decide(write: () => Promise<unknown>): void {
  finishFields();
  keep({ write, reach: "line", refused: showError });
  forgetDrafts();
  void flush();
}

function finishFields(): void {
  for (const finish of [...unfinished]) finish();
}

/** Whether trying again is of no use, as the fault is the edit's and not the disk's. */
function isRefusal(error: unknown): boolean {
  return isFailure(error) && !["io", "damagedProject", "newerProject", "internal"].includes(error.code);
}

/** Writes the edits made so far, and says whether it could. Those that it could not are kept and tried again. */
export async function saveEdits(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  let reach: Reach | undefined;
  try {
    for (const edit of [...unsaved]) {
      edit.tried = true;
      await edit.write().catch((error: unknown) => {
        if (!edit.refused || !isRefusal(error)) throw error;
        edit.refused(error);
      });
      unsaved = unsaved.filter((other) => other !== edit);
      if (reach !== "broad") reach = edit.reach;
    }
    if (reach !== undefined) markSaved();
    return true;
  } catch (error) {
    if (useSaving.getState() !== "failed") showError(error, undefined, TOAST);
    failure = error;
    useSaving.setState("failed");
    clearTimeout(timer);
    timer = setTimeout(() => inTurn(saveEdits), RETRY_AFTER_MS);
    return false;
  } finally {
    if (reach !== undefined) refresh(reach);
  }
}

function markSaved(): void {
  if (useSaving.getState() === "failed") hideError(TOAST);
  useSaving.setState(unsaved.length === 0 ? "saved" : "saving");
}

/** Saves what is typed now, and says whether it could. */
export function flush(): Promise<boolean> {
  finishFields();
  return inTurn(saveEdits);
}

/** For a user who chooses to leave without the edits that could not be saved. */
export function discardEdits(): void {
  unsaved = [];
  markSaved();
}

/**
 * Runs a command that writes, then refreshes what is on screen. On failure it shows a toast and gives `undefined`.
 * With the reach "line", the Lines screen keeps listing a line that no longer matches its filter.
 */
export function change<Result>(write: () => Promise<Result>, reach: Reach = "broad"): Promise<Result | undefined> {
  finishFields();
  const recallDrafts = forgetDrafts();
  const run = (): Promise<Result | undefined> =>
    inTurn(async () => {
      if (!(await saveEdits())) {
        showError(failure, undefined, TOAST);
        recallDrafts();
        return undefined;
      }
      try {
        return await write();
      } catch (error) {
        showError(error);
        recallDrafts();
        return undefined;
      } finally {
        refresh(reach);
      }
    });
  return occupy(writingAs("own", run));
}
