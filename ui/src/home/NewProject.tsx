import { Select, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { FoundGame, ProjectInfo } from "../bindings";
import { Dialog } from "../shared/dialogs";
import { languageName } from "../shared/i18n";
import { PathField } from "../shared/PathField";
import { runTask } from "../shared/tasks";
import { commands } from "../tauri";
import { t } from "./strings";

const LANGUAGES = "uk be bg cs da de el es fi fr hr hu id it ka kk lt lv nl pl pt pt-BR ro sk sr sv tr vi".split(" ");
const OTHER = "other";

export function NewProject({ game, close }: { game: FoundGame; close: (project?: ProjectInfo) => void }): ReactNode {
  const [folder, setFolder] = useState(game.project);
  const [listed, setListed] = useState("uk");
  const [code, setCode] = useState("");
  const language = listed === OTHER ? code.trim() : listed;

  async function create(): Promise<void> {
    const project = await runTask(t("reading"), (progress) =>
      commands.createProject(folder, game.root, language, progress),
    );
    if (project !== undefined) close(project);
  }

  return (
    <Dialog
      title={t("translate", { title: game.title })}
      size="lg"
      onClose={close}
      submit={{ label: t("create"), run: create, disabled: folder === "" || language === "", focused: true }}
    >
      <Stack>
        <Text c="dimmed" style={{ overflowWrap: "anywhere" }}>
          {t("readsOnly", { folder: game.root })}
        </Text>
        <Select
          label={t("language")}
          data={[
            ...LANGUAGES.map((value) => ({ value, label: languageName(value) })),
            { value: OTHER, label: t("otherLanguage") },
          ]}
          value={listed}
          onChange={(value) => setListed(value ?? listed)}
          searchable
        />
        {listed === OTHER && (
          <TextInput
            label={t("languageCode")}
            placeholder="pt-BR"
            value={code}
            onChange={(event) => setCode(event.currentTarget.value)}
          />
        )}
        <PathField label={t("projectFolder")} value={folder} onChange={setFolder} picker={{ kind: "folder" }} />
      </Stack>
    </Dialog>
  );
}
