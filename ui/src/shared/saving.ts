// Writing to the project. Writes go one at a time, each after the typing that came before it.
import { create } from "zustand";
import { showError } from "../errors/toast";
import { commands } from "../tauri";
import { refresh } from "./queries";

/** Counted from the first unsaved keystroke, not the last, so that steady typing is saved too. */
const SAVE_AFTER_MS = 400;
const RETRY_AFTER_MS = 3000;

export const useSaving = create<"saved" | "saving" | "failed">(() => "saved");

/** Text that is typed and not yet on disk, by line id. */
const unsaved = new Map<string, string>();
let timer: ReturnType<typeof setTimeout> | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Runs `job` once everything queued before it has ended. A job must not wait for a later one. */
export function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => undefined);
  return result;
}

export function unsavedText(id: string): string | undefined {
  return unsaved.get(id);
}

export function typed(id: string, text: string): void {
  unsaved.set(id, text);
  if (useSaving.getState() === "saved") useSaving.setState("saving");
  timer ??= setTimeout(flush, SAVE_AFTER_MS);
}

/** Saves what is typed. Text that cannot be saved is kept and tried again. */
export async function saveTyping(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  if (unsaved.size === 0) return;
  try {
    for (const [id, text] of [...unsaved]) {
      await commands.saveText(id, text);
      if (unsaved.get(id) === text) unsaved.delete(id);
    }
  } catch (error) {
    useSaving.setState("failed");
    timer ??= setTimeout(flush, RETRY_AFTER_MS);
    throw error;
  }
  useSaving.setState(unsaved.size === 0 ? "saved" : "saving");
  refresh("line");
}

/** Saves what is typed now, and says whether it could. */
export async function flush(): Promise<boolean> {
  const known = useSaving.getState() === "failed";
  try {
    await inTurn(saveTyping);
    return true;
  } catch (error) {
    if (!known) showError(error);
    return false;
  }
}

/** For a user who chooses to leave without the text that could not be saved. */
export function discardTyping(): void {
  unsaved.clear();
  useSaving.setState("saved");
}

/**
 * Runs a command that writes, then refreshes what is on screen. On failure it shows a toast and gives `undefined`.
 * With the reach "line", the Lines screen keeps listing a line that no longer matches its filter.
 */
export async function change<Result>(
  write: () => Promise<Result>,
  reach: "line" | "broad" = "broad",
): Promise<Result | undefined> {
  try {
    return await inTurn(() => saveTyping().then(write));
  } catch (error) {
    showError(error);
    return undefined;
  } finally {
    refresh(reach);
  }
}
