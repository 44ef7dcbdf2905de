// The game's other files are read once, by the first screen that needs their pictures or fonts.
import { useEffect, useRef, useState } from "react";
import type { ScanState } from "../bindings";
import { useRead } from "../shared/queries";
import { runTask } from "../shared/tasks";
import { useNavigation } from "../shell/navigation";
import { commands } from "../tauri";
import { t } from "./strings";

export async function scan(): Promise<void> {
  await runTask(t("scanning"), commands.scan);
  // What was found may call for another screen.
  useNavigation.setState({ project: await commands.projectInfo() });
}

/** Scans when it is `needed`, but not again after the user has cancelled. Gives nothing until that is settled. */
export function useScan(needed = true): ScanState | undefined {
  const { data: state, isFetching } = useRead("scanState", []);
  const started = useRef(false);
  const [tried, setTried] = useState(false);
  useEffect(() => {
    if (!needed || state !== "due" || started.current) return;
    started.current = true;
    void scan().then(() => setTried(true));
  }, [needed, state]);
  return needed && state === "due" && (!tried || isFetching) ? undefined : state;
}
