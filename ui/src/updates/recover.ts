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
  // A backup's name is its time in UTC, with dashes for the colons that Windows forbids.
  const time = new Date(`${backup.replace(/T(\d+)-(\d+)-/, "T$1:$2:")}Z`);
  notify(t("recovered", { time: formatTime(time) }), { warning: true });
}
