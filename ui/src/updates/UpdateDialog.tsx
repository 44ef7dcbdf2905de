import { Anchor, Button, Group, SegmentedControl, Stack, Text } from "@mantine/core";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ProjectInfo, Updated } from "../bindings";
import { Caution } from "../shared/Caution";
import { Dialog, openDialog } from "../shared/dialogs";
import { Figures } from "../shared/Figures";
import { notify } from "../shared/notify";
import { PathAnswer, useSettled } from "../shared/PathAnswer";
import { PathField } from "../shared/PathField";
import { refresh, useRead } from "../shared/queries";
import { common } from "../shared/strings";
import { runTask } from "../shared/tasks";
import { goToLines } from "../shell/navigation";
import { takeBack, undoButton } from "../shell/undo";
import { commands } from "../tauri";
import { followBuild } from "./follow";
import { t } from "./strings";

type Decision = { game: string } | "team" | "undo";

function Effect({ updated }: { updated: Updated }): ReactNode {
  const { newBuild, kept, changed, added, vanished, returned, setsMuchAside } = updated;
  if (!newBuild) return <Text>{t("sameBuild")}</Text>;
  const aside = vanished + changed.length;
  const items: [string, number][] = [
    [t("kept"), kept],
    [t("reworded"), changed.length],
    [t("added"), added],
    [t("vanished"), vanished],
  ];
  return (
    <Stack gap="xs">
      {setsMuchAside && <Caution title={t("muchAside", { aside, all: aside + kept })}>{t("muchAsideHint")}</Caution>}
      <Figures items={returned > 0 ? [...items, [t("returned"), returned]] : items} />
      {vanished > 0 && <Text c="dimmed">{t("vanishedHint")}</Text>}
    </Stack>
  );
}

interface UpdateDialogProps {
  project: ProjectInfo;
  known: string;
  close: (decision?: Decision) => void;
}

function UpdateDialog({ project, known, close }: UpdateDialogProps): ReactNode {
  const { standing, inFragments, otherBuild, canUndoUpdate } = project;
  const [fromTeam, setFromTeam] = useState(otherBuild);
  const [folder, setFolder] = useState(known);
  const game = useSettled(folder);
  const ofGame = useRead("previewUpdate", [game], { enabled: game !== "" && !fromTeam });
  const ofTeam = useRead("previewUpdateFromTeam", [], { enabled: fromTeam });
  const preview = fromTeam ? ofTeam : ofGame;
  const run = (): void => close(fromTeam ? "team" : { game });
  const label = t(inFragments ? "join" : preview.data?.newBuild === false ? "useFolder" : "update");
  const risky = preview.data?.setsMuchAside === true;
  const intro = inFragments ? "joinIntro" : fromTeam ? "teamIntro" : standing === "stock" ? "intro" : "patchedIntro";
  return (
    <Dialog
      title={t(inFragments ? "joinTitle" : "title")}
      size={680}
      onClose={close}
      // Enter presses the main button, so a risky update has none.
      submit={risky ? undefined : { label, run, disabled: !preview.isSuccess }}
    >
      <Stack gap="sm">
        {otherBuild && (
          <SegmentedControl
            size="xs"
            value={fromTeam ? "team" : "game"}
            onChange={(source) => setFromTeam(source === "team")}
            data={[
              { value: "team", label: t("teamsBuild") },
              { value: "game", label: t("gameHere") },
            ]}
          />
        )}
        <Text c="dimmed">{t(intro)}</Text>
        {!fromTeam && (
          <PathField
            label={t("folder")}
            value={folder}
            onChange={setFolder}
            picker={{ kind: "folder" }}
            data-autofocus
          />
        )}
        <PathAnswer query={preview}>{(updated) => <Effect updated={updated} />}</PathAnswer>
        {canUndoUpdate && (
          <Group gap="xs" wrap="nowrap">
            <Button variant="default" flex="none" leftSection={<Undo2 size={14} />} onClick={() => close("undo")}>
              {t("undoUpdate")}
            </Button>
            <Text size="xs" c="dimmed">
              {t("undoUpdateHint")}
            </Text>
          </Group>
        )}
      </Stack>
      {risky && (
        <Group justify="flex-end" gap="xs" mt="lg">
          <Button variant="default" size="sm" onClick={() => close()}>
            {common("cancel")}
          </Button>
          <Button color="red" size="sm" onClick={run}>
            {t("updateAnyway")}
          </Button>
        </Group>
      )}
    </Dialog>
  );
}

function report({ newBuild, joined, changed, vanished, returned }: Updated): void {
  const message = (
    <>
      {t(joined ? "joined" : "updated")}
      {returned > 0 && <Text mt={6}>{t("returnedCount", { number: returned })}</Text>}
      {vanished > 0 && <Text mt={6}>{t("vanishedCount", { number: vanished })}</Text>}
      {changed.length > 0 && (
        <Anchor
          component="button"
          display="block"
          ta="left"
          mt={6}
          inherit
          onClick={() => goToLines({ outdated: true })}
        >
          {t("showReworded")}
        </Anchor>
      )}
    </>
  );
  notify(message, { action: newBuild && !joined ? undoButton(commands.undoUpdate) : undefined });
}

export async function updateProject(): Promise<void> {
  const [project, known] = await Promise.all([commands.projectInfo(), commands.gameFolder()]);
  // Steam may have changed the game since an earlier preview.
  refresh();
  const decision = await openDialog<Decision>((close) => (
    <UpdateDialog project={project} known={known ?? ""} close={close} />
  ));
  if (decision === undefined) return;
  if (decision === "undo") return takeBack(commands.undoUpdate);
  const updated = await runTask(t("updating"), async (progress) => {
    const [updated] = await (decision === "team"
      ? commands.updateFromTeam()
      : commands.update(decision.game, progress));
    await followBuild();
    return updated;
  });
  if (updated !== undefined) report(updated);
}
