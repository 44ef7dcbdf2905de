import { formatTime } from "../shared/i18n";
import { notify } from "../shared/notify";
import { runTask } from "../shared/tasks";
import { enter } from "../shell/session";
import { commands } from "../tauri";
import { t } from "./strings";

export async function recoverProject(file: string): Promise<void> {
  enter(null);
  const done = await runTask(t("recovering"), () => commands.recoverProject(file));
  if (done === undefined) return;
  const [backup, project] = done;
  enter(project);
  notify(t("recovered", { time: formatTime(new Date(backup.time)) }), { warning: true });
}
