// Getting back a project that is damaged or gone.
import { List, Text } from "@mantine/core";
import { ArchiveRestore, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Lost, ProjectInfo, Recovered } from "../bindings";
import { isFailure } from "../errors/failure";
import { Choice, Choices } from "../home/Choice";
import { Dialog, openDialog } from "../shared/dialogs";
import { IconButton } from "../shared/IconButton";
import { formatTime } from "../shared/i18n";
import { notify } from "../shared/notify";
import { fileName } from "../shared/paths";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { runTask } from "../shared/tasks";
import { enter } from "../shell/session";
import { commands } from "../tauri";
import { tell } from "./opening";
import { t } from "./strings";

const UNREAD_SHOWN = 6;

async function show([{ time, passed }, project]: [Recovered, ProjectInfo], where: string): Promise<void> {
  enter(project);
  const said = `${t("recovered", { time: formatTime(new Date(time)) })} ${where}`;
  if (passed.length === 0) return notify(said, { warning: true });
  await tell(
    t("partlyRecovered"),
    <div style={{ overflowWrap: "anywhere" }}>
      {said}
      <Text mt="xs">{t("unread")}</Text>
      <List size="xs" mt={4} c="dimmed">
        {passed.slice(0, UNREAD_SHOWN).map(({ name }) => (
          <List.Item key={name}>{name}</List.Item>
        ))}
      </List>
      {passed.length > UNREAD_SHOWN && t("moreUnread", { number: passed.length - UNREAD_SHOWN })}
    </div>,
  );
}

function WhichBackups({ folders, close }: { folders: string[]; close: (folder?: string) => void }): ReactNode {
  return (
    <Dialog title={t("whichTitle")} size="lg" onClose={close}>
      <Choices title={t("whichHint")}>
        {folders.map((folder) => (
          <Choice
            key={folder}
            icon={ArchiveRestore}
            title={fileName(folder)}
            hint={folder}
            onClick={() => close(folder)}
          />
        ))}
      </Choices>
    </Dialog>
  );
}

/** `from` is the folder that the project was last opened in. It is asked for if the backups cannot be told apart. */
export async function recoverProject(file: string, from: string | null = null): Promise<void> {
  enter(null);
  const done = await runTask(t("recovering"), () =>
    commands.recoverProject(file, from).catch((error: unknown) => {
      if (isFailure(error, "whichBackups")) return error;
      throw error;
    }),
  );
  if (done === undefined) return;
  if (Array.isArray(done)) return show(done, t("damagedKept"));
  const folder = await openDialog<string>((close) => <WhichBackups folders={done.folders} close={close} />);
  if (folder !== undefined) await recoverProject(file, folder);
}

async function recoverLost({ backups }: Lost): Promise<void> {
  const done = await runTask(t("recovering"), () => commands.recoverLost(backups));
  if (done !== undefined) await show(done, t("recoveredInto", { folder: done[0].folder }));
}

/** For Home. */
export function LostProjects(): ReactNode {
  const lost = useRead("lostProjects", []).data ?? [];
  if (lost.length === 0) return null;
  return (
    <Choices title={t("lost")}>
      {lost.map((it) => (
        <Choice
          key={it.backups}
          icon={ArchiveRestore}
          title={t("recoverLost", { name: it.name })}
          hint={t("lostHint", { time: formatTime(new Date(it.latest.time)), folder: it.folder })}
          onClick={() => recoverLost(it)}
          aside={
            <IconButton
              icon={X}
              label={t("dismissLost", { name: it.name })}
              mr={8}
              onClick={() => change(() => commands.dismissLost(it.backups))}
            />
          }
        />
      ))}
    </Choices>
  );
}
