import { Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { FoundGame, ProjectInfo } from "../bindings";
import { runAsking } from "../install/question";
import { Dialog } from "../shared/dialogs";
import { LanguageField } from "../shared/LanguageField";
import { PathField } from "../shared/PathField";
import { commands } from "../tauri";
import { t } from "./strings";

const FIRST_LANGUAGE = "uk";

export function NewProject({ game, close }: { game: FoundGame; close: (project?: ProjectInfo) => void }): ReactNode {
  const [folder, setFolder] = useState(game.project);
  const [language, setLanguage] = useState<string | undefined>(FIRST_LANGUAGE);
  const [source, setSource] = useState<string | undefined>("");
  const named = language !== undefined && source !== undefined;

  async function create(): Promise<void> {
    if (!named) return;
    const project = await runAsking(t("reading"), (progress) =>
      commands.createProject(folder, game.root, language, source || null, progress),
    );
    if (project !== undefined) close(project);
  }

  return (
    <Dialog
      title={t("translate", { title: game.title })}
      size="lg"
      onClose={close}
      submit={{ label: t("create"), run: create, disabled: folder === "" || !named }}
    >
      <Stack>
        <Text c="dimmed" style={{ overflowWrap: "anywhere" }}>
          {t("readsOnly", { folder: game.root })}
        </Text>
        <LanguageField first={FIRST_LANGUAGE} onChange={setLanguage} />
        {game.anyLanguage && (
          <LanguageField
            label={t("from")}
            hint={t("fromHint")}
            first=""
            placeholder={t("fromText")}
            onChange={setSource}
          />
        )}
        <PathField label={t("projectFolder")} value={folder} onChange={setFolder} picker={{ kind: "folder" }} />
      </Stack>
    </Dialog>
  );
}
