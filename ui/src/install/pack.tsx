// Pack, Restore and Launch.
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { Outcome, Packed, PackOptions } from "../bindings";
import { LeftOut } from "../boxes/DialogFix";
import { conflictCount, OpenConflicts } from "../conflicts/Count";
import { confirm } from "../shared/dialogs";
import { notify } from "../shared/notify";
import { change } from "../shared/saving";
import { runTask } from "../shared/tasks";
import { clause } from "../shared/words";
import { shortcutLabel } from "../shell/keyboard";
import { commands } from "../tauri";
import { ProblemPager } from "./ProblemPager";
import { runAsking } from "./question";
import { t } from "./strings";

const SKIPPED_SHOWN = 3;

interface ShortfallsProps {
  of: Pick<Packed, "warnings" | "skipped" | "fixLeftOut">;
  conflicts: number;
}

/** What a pack or a release falls short of. */
export function Shortfalls({ of: { warnings, skipped, fixLeftOut }, conflicts }: ShortfallsProps): ReactNode {
  return (
    <>
      <OpenConflicts count={conflicts} />
      <LeftOut fix={fixLeftOut} />
      {skipped.slice(0, SKIPPED_SHOWN).map(({ name, reason }) => (
        <Text key={name} mt={6} style={{ overflowWrap: "anywhere" }}>
          {t("skipped", { name, reason: clause(reason) })}
        </Text>
      ))}
      {skipped.length > SKIPPED_SHOWN && (
        <Text mt={6}>{t("moreSkipped", { more: skipped.length - SKIPPED_SHOWN })}</Text>
      )}
      {warnings.length > 0 && <Text mt={6}>{t("willNotDraw")}</Text>}
      <ProblemPager problems={warnings} />
    </>
  );
}

let packing = false;

/** A double click is one pack. */
export async function pack(options: PackOptions): Promise<void> {
  if (packing) return;
  packing = true;
  await askAndPack(options).finally(() => {
    packing = false;
  });
}

async function askAndPack(options: PackOptions): Promise<void> {
  const packed = await runAsking(t("packing"), (progress) => commands.pack(options, progress));
  if (packed === undefined) return;
  const title = t(packed.files.written.length + packed.files.restored.length > 0 ? "packed" : "upToDate");
  // A fix that someone switched off is said, but needs no closing at every pack.
  const warning = packed.warnings.length + packed.skipped.length > 0 || packed.fixLeftOut?.off === false;
  notify(
    <>
      {t("linesInGame", { count: packed.lines })}
      {options.numbered && <Text mt={6}>{t("numbered", { key: shortcutLabel("goToLine") })}</Text>}
      <Shortfalls of={packed} conflicts={await conflictCount()} />
    </>,
    { title, warning },
  );
}

export async function restore(): Promise<void> {
  if (!(await confirm({ title: t("restoreTitle"), body: t("restoreBody"), label: t("restore") }))) return;
  const outcome = await runTask(t("restoring"), commands.restore);
  if (outcome !== undefined) reportRestored(outcome);
}

export function reportRestored(outcome: Outcome): void {
  if (outcome.left.length > 0) notify(t("left", { files: outcome.left.join(", ") }), { warning: true });
  else notify(t(outcome.restored.length > 0 ? "restored" : "alreadyStock"));
}

export async function launch(): Promise<void> {
  if ((await change(commands.launch, "line")) !== undefined) notify(t("launching"));
}
