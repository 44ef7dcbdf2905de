import { Anchor, Paper, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { PatchSummary } from "../bindings";
import { reportRestored } from "../install/pack";
import { runAsking } from "../install/question";
import { Dialog, openDialog } from "../shared/dialogs";
import { FileDrop } from "../shared/FileDrop";
import { languageName } from "../shared/i18n";
import { notify } from "../shared/notify";
import { PathAnswer, useSettled } from "../shared/PathAnswer";
import { PathField } from "../shared/PathField";
import { refresh, useRead } from "../shared/queries";
import { common } from "../shared/strings";
import { runTask } from "../shared/tasks";
import { commands } from "../tauri";
import { Fit } from "./Fit";
import { t } from "./strings";

function About({ patch: { info, title, lines } }: { patch: PatchSummary }): ReactNode {
  return (
    <Paper withBorder px="sm" py="xs" style={{ overflowWrap: "anywhere" }}>
      <Text fw={600} size="md">{`${info.name} ${info.version}`}</Text>
      <Text c="dimmed">{[title, languageName(info.language), common("lines", { count: lines })].join(" · ")}</Text>
      {info.credits !== "" && (
        <Text mt={4} mah={80} style={{ whiteSpace: "pre-line", overflowY: "auto" }}>
          {info.credits}
        </Text>
      )}
    </Paper>
  );
}

function InstallDialog({ first, close }: { first: string; close: () => void }): ReactNode {
  const [typedFile, setFile] = useState(first);
  const [typedFolder, setFolder] = useState<string | null>(null);
  const [allowed, setAllowed] = useState<string[]>([]);
  const file = useSettled(typedFile);
  const patch = useRead("readPatch", [file], { enabled: file !== "" });
  const inSteam = useRead("steamGames", []).data;
  const folder =
    typedFolder ?? (patch.isSuccess ? patch.data.game : inSteam?.find((game) => game.translated)?.root) ?? "";
  const game = useSettled(folder);
  const fit = useRead("previewPatch", [file, game], { enabled: patch.isSuccess && game !== "" });

  function choosePatch(path: string): void {
    setFile(path);
    // Consent is for one patch.
    setAllowed([]);
  }

  async function install(): Promise<void> {
    const done = await runAsking(t("installing"), (progress) => commands.installPatch(file, game, allowed, progress));
    if (done === undefined) return;
    close();
    const counts = t("stayedEnglish", { applied: done.fit.applied, english: done.fit.english.length });
    const names = done.skipped.map(({ name }) => name).join(", ");
    notify(names === "" ? counts : `${counts} ${t("skipped", { names })}`, {
      title: t("installed", { name: patch.data?.info.name ?? "" }),
      warning: names !== "",
    });
  }

  async function uninstall(): Promise<void> {
    const outcome = await runTask(t("uninstalling"), (progress) => commands.uninstall(game, progress));
    if (outcome === undefined) return;
    close();
    reportRestored(outcome);
  }

  return (
    <Dialog
      title={t("installTitle")}
      size="lg"
      onClose={close}
      submit={{ label: t("install"), run: install, disabled: !fit.isSuccess }}
    >
      <Stack gap="sm">
        <PathField
          label={t("file")}
          value={typedFile}
          onChange={choosePatch}
          droppable={false}
          picker={{ kind: "open", extensions: ["sova"] }}
          data-autofocus
        />
        <PathAnswer query={patch}>{(summary) => <About patch={summary} />}</PathAnswer>
        <div>
          <PathField
            label={t("folder")}
            value={folder}
            onChange={setFolder}
            droppable={false}
            picker={{ kind: "folder" }}
          />
          {game !== "" && (
            <Anchor component="button" type="button" size="xs" mt={4} onClick={uninstall}>
              {t("uninstall")}
            </Anchor>
          )}
        </div>
        <PathAnswer query={fit}>{(found) => <Fit fit={found} allowed={allowed} onAllow={setAllowed} />}</PathAnswer>
      </Stack>
      <FileDrop
        hint={t("drop")}
        onDrop={async (path) => ((await commands.isPatch(path)) ? choosePatch(path) : setFolder(path))}
      />
    </Dialog>
  );
}

export async function installPatch(file = ""): Promise<void> {
  refresh();
  await openDialog((close) => <InstallDialog first={file} close={close} />);
}
