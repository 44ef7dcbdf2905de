// The pictures with words, out to an artist's folder and back.
import { Button, Group, List, ScrollArea, Text, Tooltip } from "@mantine/core";
import { FolderDown, FolderUp } from "lucide-react";
import type { ReactNode } from "react";
import type { FolderOutcome } from "../bindings";
import { askFolder } from "../shared/askFolder";
import { Dialog, openDialog } from "../shared/dialogs";
import { runTask } from "../shared/tasks";
import { sentence } from "../shared/words";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { t } from "./strings";

/** What goes out usually comes back from the same place. */
let lastFolder = "";

async function report(summary: string, { failed, notes, change }: FolderOutcome): Promise<void> {
  const messages = [...failed, ...notes].map(sentence);
  if (messages.length > 0) {
    await openDialog((close) => (
      <Dialog title={summary} size="lg" onClose={close}>
        <Text mb="xs">{t("needAttention")}</Text>
        <ScrollArea.Autosize mah="50vh">
          <List size="sm" spacing={4} style={{ overflowWrap: "anywhere" }}>
            {messages.map((message) => (
              <List.Item key={message}>{message}</List.Item>
            ))}
          </List>
        </ScrollArea.Autosize>
        <Group justify="end" mt="md">
          <Button data-autofocus onClick={() => close()}>
            {t("gotIt")}
          </Button>
        </Group>
      </Dialog>
    ));
  }
  if (messages.length === 0 || change !== null) notifyUndoable(summary, change);
}

async function move(way: "export" | "import", count: number): Promise<void> {
  const [title, description] = [t(`${way}Folder`), t(`${way}FolderHint`, { count })];
  const question = { title, description, label: t("folder"), submit: t(`${way}Now`), first: lastFolder };
  const folder = await askFolder({ ...question, attempt: async () => undefined });
  if (folder === undefined) return;
  lastFolder = folder;
  const command = way === "export" ? commands.exportPictures : commands.importPictures;
  const outcome = await runTask(title, (progress) => command(folder, progress));
  if (outcome === undefined) return;
  const summary = outcome.done.length > 0 ? t(`${way}Done`, { count: outcome.done.length }) : t(`${way}Nothing`);
  await report(summary, outcome);
}

export function FolderButtons({ marked }: { marked: number }): ReactNode {
  return (
    <>
      <Tooltip label={t("markFirst")} disabled={marked > 0}>
        <Button
          variant="default"
          leftSection={<FolderUp size={14} />}
          disabled={marked === 0}
          onClick={() => move("export", marked)}
        >
          {t("exportFolder")}…
        </Button>
      </Tooltip>
      <Button variant="default" leftSection={<FolderDown size={14} />} onClick={() => move("import", marked)}>
        {t("importFolder")}…
      </Button>
    </>
  );
}
