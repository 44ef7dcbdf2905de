import type { ReleaseOptions } from "../bindings";
import { runAsking } from "../install/question";
import { confirm } from "../shared/dialogs";
import { notify } from "../shared/notify";
import { readNow } from "../shared/queries";
import { common } from "../shared/strings";
import { commands } from "../tauri";
import { t } from "./strings";

let releasing = false;

/** Says whether a release was made. A double click is one release. */
export async function release(options: ReleaseOptions, extension: "zip" | "sova"): Promise<boolean> {
  if (releasing) return false;
  releasing = true;
  return askAndRelease(options, extension).finally(() => {
    releasing = false;
  });
}

async function askAndRelease(options: ReleaseOptions, extension: string): Promise<boolean> {
  const [{ since, changes }] = await readNow("reviewRelease", [options.approvedOnly, options.machine]);
  if (since !== null && changes.tally.lost > 0) {
    const body = t("lostBody", { release: since, lines: common("lines", { count: changes.tally.lost }) });
    if (!(await confirm({ title: t("lostTitle"), body, label: t("releaseAnyway"), danger: true }))) return false;
  }
  // The system's dialog asks before a file is replaced.
  const name = `${options.name} ${options.version}`.trim().replace(/[\s\\/:*?"<>|]+/g, "-");
  const picker = { kind: "save" as const, name: `${name}.${extension}`, extensions: [extension] };
  const file = await commands.pickPath(t("saveAs"), picker);
  if (file === null) return false;
  const done = await runAsking(t("releasing"), () => commands.release(file, options), "offerRelease");
  if (done === undefined) return false;
  const lines = common("lines", { count: done.lines });
  notify(t("releasedAs", { file, lines, size: Math.ceil(done.bytes / 1024) }), { title: t("released") });
  return true;
}
