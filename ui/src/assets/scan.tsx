// The game's other files are read once, by the first screen that needs their pictures, fonts or labels.
import { Button, Tooltip } from "@mantine/core";
import { ScanText } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { ScanState } from "../bindings";
import { useRead } from "../shared/queries";
import { runTask } from "../shared/tasks";
import { useNavigation, useProject } from "../shell/navigation";
import { commands } from "../tauri";
import classes from "./Assets.module.css";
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

/** Ends the list of files on the Lines screen until the labels are in it. */
export function FindLabels({ needed }: { needed: boolean }): ReactNode {
  const hasLabels = useProject().features.includes("labels");
  return (
    useScan(needed && hasLabels) === "due" &&
    hasLabels && (
      <div className={classes.findLabels}>
        <Tooltip label={t("findLabelsHint")} position="right" multiline maw={260}>
          <Button variant="default" px={6} fullWidth leftSection={<ScanText size={14} />} onClick={scan}>
            {t("findLabels")}
          </Button>
        </Tooltip>
      </div>
    )
  );
}
