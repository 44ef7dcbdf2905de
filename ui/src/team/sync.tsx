// Syncing with the team's folder: when it happens, and what is said of it.
import { Text } from "@mantine/core";
import { useEffect } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Arrived, PassedFile, Synced } from "../bindings";
import { showError } from "../errors/toast";
import { topDialog } from "../shared/dialogs";
import { notify } from "../shared/notify";
import { queryClient, refresh } from "../shared/queries";
import { flush, writingAs } from "../shared/saving";
import { common } from "../shared/strings";
import { perform } from "../shell/actions";
import { goTo, useNavigation } from "../shell/navigation";
import { commands } from "../tauri";
import { t } from "./strings";

const EVERY_MS = 3 * 60_000;
/** What a slow folder has not taken by then goes at the next opening. */
const LEAVING_WAITS_MS = 3000;
const ARRIVALS_KEPT = 20;

export interface Log {
  /** When the latest sync ended, in milliseconds since 1970. */
  at: number;
  passed: PassedFile[];
  /** Latest first. */
  arrivals: (Arrived & { at: number })[];
}

/** By the project's folder. */
export const useLogs = create<Record<string, Log | undefined>>()(persist(() => ({}), { name: "syncs" }));

/** Of the open project. `failure` is the latest sync's. */
export const useSync = create<{ running: boolean; failure: unknown }>(() => ({ running: false, failure: null }));

let queue: Promise<unknown> = Promise.resolve();
/** Counts the projects that were shown, so that a slow sync says nothing in the next one. */
let visit = 0;

export function amount({ lines, others }: Arrived): string {
  const parts = [lines > 0 && common("lines", { count: lines }), others > 0 && t("others", { count: others })];
  return parts.filter(Boolean).join(", ");
}

interface Outcome extends Synced {
  /** Whether `otherBuild` came with this sync. */
  newBuild: boolean;
}

async function exchange(folder: string | null, during: number): Promise<Outcome | undefined> {
  const synced = await commands.sync(folder);
  const project = synced.changed ? await commands.projectInfo() : undefined;
  const before = useNavigation.getState().project;
  if (during !== visit || before === null) return undefined;
  const at = Date.now();
  const earlier = useLogs.getState()[before.folder]?.arrivals ?? [];
  const arrivals = [...synced.arrived.map((it) => ({ ...it, at })), ...earlier].slice(0, ARRIVALS_KEPT);
  useLogs.setState({ [before.folder]: { at, passed: synced.passed, arrivals } });
  useSync.setState({ failure: null });
  if (project) {
    useNavigation.setState({ project });
    refresh();
  } else await queryClient.invalidateQueries({ queryKey: ["teamFolder"] });
  return { ...synced, newBuild: synced.otherBuild && !before.otherBuild };
}

/** One at a time, and beside the saving of edits, which a slow folder must not hold up. */
function run(folder: string | null): Promise<Outcome | undefined> {
  const during = visit;
  const result = queue.then(async () => {
    if (folder === null && (await commands.teamFolder()) === null) return undefined;
    if (during !== visit) return undefined;
    useSync.setState({ running: true });
    try {
      await flush();
      return await writingAs("team", () => exchange(folder, during));
    } catch (failure) {
      if (during !== visit) return undefined;
      // A folder that is only being tried says nothing of the one in use.
      if (folder === null) useSync.setState({ failure });
      throw failure;
    } finally {
      if (during === visit) useSync.setState({ running: false });
    }
  });
  queue = result.catch(() => undefined);
  return result;
}

/** A sync that nobody `asked` for speaks only if something came. */
function tell({ arrived, newConflicts, newBuild, passed, sent }: Outcome, asked: boolean): void {
  const news = [
    ...arrived.map((it) => `${it.author || t("theGame")}: ${amount(it)}`),
    ...(newConflicts > 0 ? [t("newConflicts", { count: newConflicts })] : []),
    ...(newBuild ? [t("otherBuild")] : []),
  ];
  if (news.length === 0 && !asked) return;
  const isPassing = asked && passed.length > 0;
  const lines = [
    ...(news.length > 0 ? news : [t(sent > 0 ? "sentOnly" : "upToDate")]),
    ...(isPassing ? [t("passedCount", { count: passed.length })] : []),
  ];
  const action = [
    newConflicts > 0 && { label: common("show"), run: () => goTo("conflicts") },
    newBuild && { label: t("follow"), run: () => perform("updateProject") },
    isPassing && { label: common("show"), run: () => goTo("team") },
  ].find((it) => it !== false);
  notify(
    <Text inherit style={{ whiteSpace: "pre-line", overflowWrap: "anywhere" }}>
      {lines.join("\n")}
    </Text>,
    { title: news.length > 0 ? t("arrived") : undefined, action, warning: newConflicts > 0, unasked: !asked },
  );
}

/** Syncs through a new folder, which is then remembered. Throws if it cannot. */
export async function syncThrough(folder: string | null): Promise<void> {
  const outcome = await run(folder);
  if (outcome) tell(outcome, true);
}

export function syncNow(): Promise<void> {
  return syncThrough(null).catch((error) => showError(error, t("couldNotSync")));
}

/** A failure shows on the Sync button, and nowhere else. */
async function syncUnasked(): Promise<void> {
  const outcome = await run(null).catch(() => undefined);
  if (outcome) tell(outcome, false);
}

export async function syncBeforeLeaving(): Promise<void> {
  if (useNavigation.getState().project === null) return;
  await Promise.race([syncUnasked(), new Promise((resolve) => setTimeout(resolve, LEAVING_WAITS_MS))]);
}

/** Syncs while a project is shown. */
export function useSyncing(): void {
  useEffect(() => {
    void syncUnasked();
    // A dialog's preview must still be true when it is applied.
    const timer = setInterval(() => useSync.getState().running || topDialog() || syncUnasked(), EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}

useNavigation.subscribe((now, before) => {
  if (now.project?.folder === before.project?.folder) return;
  visit++;
  queue = Promise.resolve();
  useSync.setState(useSync.getInitialState());
});
