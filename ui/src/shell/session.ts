// Opening and leaving a project.
import { notifications } from "@mantine/notifications";
import type { ProjectInfo } from "../bindings";
import { showError, useBlocked } from "../errors/toast";
import { focusEditor } from "../lines/editor/handle";
import { enterLines } from "../lines/place";
import { confirm } from "../shared/dialogs";
import { queryClient } from "../shared/queries";
import { change, discardEdits, flush } from "../shared/saving";
import { useSourcesView } from "../sources/switching";
import { commands } from "../tauri";
import { isNamed } from "../team/name";
import { syncBeforeLeaving } from "../team/sync";
import { tellOnOpening } from "../updates/opening";
import { useNavigation } from "./navigation";
import { t } from "./strings";

/** Every edit is signed, so a project stays open only for someone who has given a name. */
async function welcome(project: ProjectInfo): Promise<void> {
  if (!(await isNamed())) return closeProject();
  if (document.activeElement === document.body) focusEditor();
  await tellOnOpening(project);
}

/** Shows a project that the backend has opened, or Home. */
export function enter(project: ProjectInfo | null): void {
  queryClient.clear();
  notifications.clean();
  useBlocked.setState({ problems: null });
  useSourcesView.setState(useSourcesView.getInitialState());
  enterLines(project?.folder);
  useNavigation.setState({ project, screen: "lines", request: null });
  if (project?.backupFailure) showError(project.backupFailure, t("noBackup"));
  if (project) void welcome(project);
}

/** Stops long work, saves what is typed and sends it to the team. If saving fails, the user decides. */
export async function mayLeave(): Promise<boolean> {
  await commands.cancelTask();
  await syncBeforeLeaving();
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
