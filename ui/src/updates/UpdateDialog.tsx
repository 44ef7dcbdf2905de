import { Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Dialog, openDialog } from "../shared/dialogs";
import { Figures } from "../shared/Figures";
import { notify } from "../shared/notify";
import { PathAnswer, useSettled } from "../shared/PathAnswer";
import { PathField } from "../shared/PathField";
import { refresh, useRead } from "../shared/queries";
import { runTask } from "../shared/tasks";
import { goToLines, useProject } from "../shell/navigation";
import { enter } from "../shell/session";
import { commands } from "../tauri";
import { t } from "./strings";

function UpdateDialog({ known, close }: { known: string; close: (game?: string) => void }): ReactNode {
  const { standing } = useProject();
  const [folder, setFolder] = useState(known);
  const game = useSettled(folder);
  const preview = useRead("previewUpdate", [game], { enabled: game !== "" });
  const label = t(preview.data?.newBuild === false ? "useFolder" : "update");
  return (
    <Dialog
      title={t("title")}
      size="lg"
      onClose={close}
      submit={{ label, run: () => close(game), disabled: !preview.isSuccess }}
    >
      <Stack>
        <Text c="dimmed">{t(standing === "stock" ? "intro" : "patchedIntro")}</Text>
        <PathField label={t("folder")} value={folder} onChange={setFolder} picker={{ kind: "folder" }} data-autofocus />
        <PathAnswer query={preview}>
          {({ newBuild, kept, changed, added, vanished }) =>
            newBuild ? (
              <Figures
                items={[
                  [t("kept"), kept],
                  [t("reworded"), changed.length],
                  [t("added"), added],
                  [t("vanished"), vanished],
                ]}
              />
            ) : (
              <Text>{t("sameBuild")}</Text>
            )
          }
        </PathAnswer>
      </Stack>
    </Dialog>
  );
}

export async function updateProject(): Promise<void> {
  const known = (await commands.gameFolder()) ?? "";
  // Steam may have changed the game since an earlier preview.
  refresh();
  const game = await openDialog<string>((close) => <UpdateDialog known={known} close={close} />);
  if (game === undefined) return;
  const done = await runTask(t("updating"), (progress) => commands.update(game, progress));
  if (done === undefined) return;
  const [{ changed }, project] = done;
  enter(project);
  const show = { label: t("showReworded"), run: () => goToLines({ outdated: true }) };
  notify(t("updated"), { action: changed.length > 0 ? show : undefined });
}
