// An import from its preview to its undo. It outlives the screen, so that a conflict's line can be looked at in Lines.

import { create } from "zustand";
import type { Change, ImportDifference, ImportOptions, ImportPreview, ImportSide } from "../bindings";
import { isFailure } from "../errors/failure";
import { notify } from "../shared/notify";
import { change } from "../shared/saving";
import { runTask } from "../shared/tasks";
import { useNavigation } from "../shell/navigation";
import { commands } from "../tauri";
import { t } from "./strings";

export type Tab = "conflicts" | "changes" | "rejected" | "leftOut";

interface View {
  tab: Tab;
  page: number;
}

/** A file, and how to read it. */
export interface Chosen {
  path: string;
  options: ImportOptions;
}

const AS_FOUND: ImportOptions = { picks: [], machine: false };

export interface Pending extends Chosen {
  preview: ImportPreview;
  /** One for each conflict. */
  choices: (ImportSide | null)[];
  view: View;
}

interface Importing {
  pending: Pending | null;
  /** The table whose columns are being picked. */
  picking: Chosen | null;
  last: { path: string; change: Change; count: number; unsettled: number } | null;
}

export const useImporting = create<Importing>(() => ({ pending: null, picking: null, last: null }));
const { getState: get, setState: set } = useImporting;

useNavigation.subscribe((now, before) => {
  if (now.project?.folder !== before.project?.folder) set(useImporting.getInitialState());
});

/** Without its sides, since a row of a sheet is dated afresh at each reading. */
function wordsOf(conflict: ImportDifference): string {
  return JSON.stringify({ ...conflict, sides: [] });
}

/** Conflicts that the preview on screen also has, word for word, keep their choices. */
export async function previewImport(path: string, options = AS_FOUND): Promise<void> {
  const preview = await runTask(t("reading"), (progress) =>
    commands.previewImport(path, options, progress).catch((error: unknown) => {
      const isUnclear = isFailure(error, "noHeader") || isFailure(error, "repeatedColumn");
      if (!isUnclear || get().picking?.path === path) throw error;
      pickColumns({ path, options });
      return undefined;
    }),
  );
  if (preview === undefined) return;
  const earlier = get().pending;
  const chosen = new Map(earlier?.preview.conflicts.map((it, index) => [wordsOf(it), earlier.choices[index]]));
  const choices = preview.conflicts.map((conflict) => chosen.get(wordsOf(conflict)) ?? null);
  set({ pending: { path, options, preview, choices, view: { tab: "conflicts", page: 1 } }, picking: null });
}

export function pickColumns(picking: Chosen): void {
  set({ picking });
}

export function stopPicking(): void {
  set({ picking: null });
}

/** Settles one conflict, or all of them. With no side they are left for later. */
export function choose(side: ImportSide | null, only?: number): void {
  const { pending } = get();
  if (pending === null) return;
  const choices = pending.choices.map((choice, index) => (index === (only ?? index) ? side : choice));
  set({ pending: { ...pending, choices } });
}

export function setView(view: View): void {
  set(({ pending }) => ({ pending: pending && { ...pending, view } }));
}

export function changeCount({ preview, choices }: Pending): number {
  return preview.applied + choices.filter((choice) => choice === "theirs").length;
}

export function unsettledCount({ choices }: Pending): number {
  return choices.filter((choice) => choice === null).length;
}

export function cancelImport(): void {
  set({ pending: null });
}

export async function applyImport(pending: Pending): Promise<void> {
  const { path, options, preview, choices } = pending;
  let outdated = false;
  const made = await runTask(t("importing"), (progress) =>
    commands.applyImport(path, options, preview.digest, choices, progress).catch((error: unknown) => {
      outdated = isFailure(error, "previewOutdated");
      throw error;
    }),
  );
  if (outdated) await previewImport(path, options);
  if (made === undefined) return;
  if (made === null) notify(t("nothingNewHint"));
  const counts = { count: changeCount(pending), unsettled: unsettledCount(pending) };
  set({ pending: null, last: made && { path, change: made, ...counts } });
}

export async function undoImport(made: Change): Promise<void> {
  const undone = await change(() => commands.undo(made.id));
  if (undone === undefined) return;
  set({ last: null });
  notify(t(undone === null ? "notUndone" : "undone"));
}
