import { Checkbox, Group, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { LeftOut } from "../assembly/DialogFix";
import type { Picker, ReleaseOptions } from "../bindings";
import { OpenConflicts, useConflictCount } from "../conflicts/Count";
import { isFailure } from "../errors/failure";
import { runAsking } from "../install/question";
import { Caution } from "../shared/Caution";
import { Dialog, openDialog } from "../shared/dialogs";
import { notify } from "../shared/notify";
import { PathField } from "../shared/PathField";
import { useRead } from "../shared/queries";
import { common } from "../shared/strings";
import { useProject } from "../shell/navigation";
import { commands } from "../tauri";
import { t } from "./strings";

function ReleaseDialog({ close }: { close: () => void }): ReactNode {
  const project = useProject();
  const conflicts = useConflictCount();
  // The next release starts from this one's name and credits.
  const [options, setOptions] = useLocalStorage<ReleaseOptions>({
    key: `release ${project.folder}`,
    defaultValue: { name: project.name, version: "1.0", credits: "", approvedOnly: false },
    getInitialValueInEffect: false,
  });
  const set = (changed: Partial<ReleaseOptions>): void => setOptions({ ...options, ...changed });
  const drafts = useRead("completion", []).data?.lines.machine ?? 0;
  // It is asked for anew at each release.
  const [machine, setMachine] = useState(false);
  const [typed, setTyped] = useState("");
  const picker: Picker = { kind: "save", name: `${project.name}.sova`, extensions: ["sova"] };

  async function release(): Promise<void> {
    const file = typed.trim() || (await commands.pickPath(t("saveAs"), picker));
    if (file === null) return;
    setTyped(file);
    const done = await runAsking(
      t("releasing"),
      () =>
        commands.release(file, { ...options, machine }).catch((error: unknown) => {
          // Its toast leads to the lines behind the dialog. Anything else is mended here.
          if (isFailure(error, "blocked") || isFailure(error, "fontLacks")) close();
          throw error;
        }),
      "offerRelease",
    );
    if (done === undefined) return;
    close();
    const lines = common("lines", { count: done.lines });
    notify(
      <>
        {t("releasedAs", { file, lines, size: Math.ceil(done.bytes / 1024) })}
        <OpenConflicts count={conflicts} />
        <LeftOut fix={done.fixLeftOut} />
      </>,
      { title: t("released"), warning: done.fixLeftOut !== null || conflicts > 0 },
    );
  }

  return (
    <Dialog title={t("releaseTitle")} size="lg" onClose={close} submit={{ label: t("release"), run: release }}>
      <Stack>
        <Text c="dimmed">{t("releaseIntro")}</Text>
        {conflicts > 0 && (
          <Caution>
            <OpenConflicts count={conflicts} onLeave={close} mt={0} />
          </Caution>
        )}
        <Group wrap="nowrap" gap="xs">
          <TextInput
            label={t("name")}
            flex={1}
            maxLength={200}
            value={options.name}
            onChange={(event) => set({ name: event.currentTarget.value })}
            data-autofocus
          />
          <TextInput
            label={t("version")}
            w={110}
            maxLength={50}
            value={options.version}
            onChange={(event) => set({ version: event.currentTarget.value })}
          />
        </Group>
        <Textarea
          label={t("credits")}
          rows={3}
          value={options.credits}
          onChange={(event) => set({ credits: event.currentTarget.value })}
        />
        <PathField label={t("saveAs")} value={typed} onChange={setTyped} picker={picker} />
        <Checkbox
          label={t("approvedOnly")}
          checked={options.approvedOnly}
          onChange={(event) => set({ approvedOnly: event.currentTarget.checked })}
        />
        {drafts > 0 && !options.approvedOnly && (
          <Checkbox
            label={t("withMachine", { lines: common("lines", { count: drafts }) })}
            checked={machine}
            onChange={() => setMachine(!machine)}
          />
        )}
      </Stack>
    </Dialog>
  );
}

export async function release(): Promise<void> {
  await openDialog((close) => <ReleaseDialog close={close} />);
}
