import { create } from "zustand";
import type { SourceRow } from "../bindings";
import { languageName } from "../shared/i18n";
import { notify } from "../shared/notify";
import { readNow } from "../shared/queries";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
import { goTo } from "../shell/navigation";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { t } from "./strings";

export type Shown = "all" | "on" | "off";

/** What the Sources screen shows. It outlasts a visit to the editor, so that the next hit is where it was. */
export const useSourcesView = create(() => ({ seen: "", name: "", shown: "all" as Shown, chosen: "" }));

export function goToSource(name: string): void {
  useSourcesView.setState({ seen: "", name: "", shown: "all", chosen: name });
  goTo("sources");
}

/** What is offered in a new project is Sova's guess, so its maker is shown the way to the rest. */
export async function tellWhatWasFound(): Promise<void> {
  const { sources, language } = await readNow("sources", []);
  const on = sources.filter(({ on }) => on);
  if (on.length === 0) {
    goTo("sources");
    return notify(t("nothingOn"), { warning: true, unasked: true });
  }
  const action = { label: t("title"), run: () => goTo("sources") };
  notify(t("found", { lines: linesIn(on), language: languageName(language) }), { action, unasked: true });
}

function linesIn(sources: SourceRow[]): string {
  return common("lines", { count: sources.reduce((sum, { count }) => sum + count, 0) });
}

export async function turn(sources: SourceRow[], on: boolean): Promise<void> {
  const names = sources.map(({ name }) => name);
  const made = await change(() => commands.setSources(names, on));
  if (!made) return;
  notifyUndoable(t(on ? "turnedOn" : "turnedOff", { lines: linesIn(sources) }), made);
}
