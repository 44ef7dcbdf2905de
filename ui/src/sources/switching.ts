import { create } from "zustand";
import type { SourceRow } from "../bindings";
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

export async function turn(sources: SourceRow[], on: boolean): Promise<void> {
  const names = sources.map(({ name }) => name);
  const made = await change(() => commands.setSources(names, on));
  if (!made) return;
  const lines = common("lines", { count: sources.reduce((sum, { count }) => sum + count, 0) });
  notifyUndoable(t(on ? "turnedOn" : "turnedOff", { lines }), made);
}
