import { Button, Group, Stack } from "@mantine/core";
import { Gamepad2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ProjectInfo } from "../bindings";
import { runAsking } from "../install/question";
import { Dialog, openDialog } from "../shared/dialogs";
import { PathField } from "../shared/PathField";
import { useRead } from "../shared/queries";
import { enter } from "../shell/session";
import { commands } from "../tauri";
import { isNamed } from "./name";
import { t } from "./strings";

function Join({ close }: { close: (project?: ProjectInfo) => void }): ReactNode {
  const [team, setTeam] = useState("");
  const [game, setGame] = useState("");
  const [folder, setFolder] = useState("");
  const inSteam = useRead("steamGames", []).data ?? [];

  async function join(): Promise<void> {
    const project = await runAsking(t("joining"), (progress) =>
      commands.joinTeam(team.trim(), folder.trim() || null, game.trim() || null, progress),
    );
    if (project !== undefined) close(project);
  }

  return (
    <Dialog
      title={t("join")}
      size="lg"
      onClose={close}
      submit={{ label: t("joinLabel"), run: join, disabled: team.trim() === "" }}
    >
      <Stack>
        <PathField
          label={t("folder")}
          description={t("joinFolderHint")}
          value={team}
          onChange={setTeam}
          picker={{ kind: "folder" }}
          data-autofocus
        />
        <PathField
          label={t("game")}
          description={t("gameHint")}
          placeholder={t("optional")}
          value={game}
          onChange={setGame}
          picker={{ kind: "folder" }}
          droppable={false}
        />
        {inSteam.length > 0 && (
          <Group gap="xs" mt={-8}>
            {inSteam.map(({ root, title }) => (
              <Button key={root} variant="light" leftSection={<Gamepad2 size={14} />} onClick={() => setGame(root)}>
                {title}
              </Button>
            ))}
          </Group>
        )}
        <PathField
          label={t("copy")}
          placeholder={t("amongProjects")}
          value={folder}
          onChange={setFolder}
          picker={{ kind: "folder" }}
          droppable={false}
        />
      </Stack>
    </Dialog>
  );
}

export async function joinTeam(): Promise<void> {
  // Following one's own build of the game is already signed work.
  if (!(await isNamed())) return;
  const project = await openDialog<ProjectInfo>((close) => <Join close={close} />);
  if (project !== undefined) enter(project);
}
