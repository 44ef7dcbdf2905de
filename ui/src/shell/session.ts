// Opening and leaving a project.
import { notifications } from "@mantine/notifications";
import type { ProjectInfo } from "../bindings";
import { showError } from "../errors/toast";
import { resetLines } from "../lines/store";
import { confirm } from "../shared/dialogs";
import { queryClient } from "../shared/queries";
import { change, discardEdits, flush } from "../shared/saving";
import { commands } from "../tauri";
import { tellOnOpening } from "../updates/opening";
import { useNavigation } from "./navigation";
import { t } from "./strings";

/** Shows a project that the backend has opened, or Home. */
export function enter(project: ProjectInfo | null): void {
  queryClient.clear();
  notifications.clean();
  resetLines();
  useNavigation.setState({ project, screen: "lines", request: null });
  if (project?.backupFailure) showError(project.backupFailure, t("noBackup"));
  if (project) void tellOnOpening(project);
}

/** Stops long work and saves what is typed. If saving fails, the user decides. */
export async function mayLeave(): Promise<boolean> {
  await commands.cancelTask();
  if (await flush()) return true;
  const leave = await confirm({ title: t("unsavedTitle"), body: t("unsavedBody"), label: t("leave"), danger: true });
  if (leave) discardEdits();
  return leave;
}

export async function closeProject(): Promise<void> {
  if (!(await mayLeave())) return;
  enter(null);
  await change(commands.closeProject);
}
