import { Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Dialog } from "../shared/dialogs";
import { languageName } from "../shared/i18n";
import { LanguageField } from "../shared/LanguageField";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { useProject } from "./navigation";
import { t } from "./strings";
import { notifyUndoable } from "./undo";

export default function LanguageDialog({ close }: { close: () => void }): ReactNode {
  const [first] = useState(useProject().language);
  const [code, setCode] = useState<string | undefined>(first);

  async function run(): Promise<void> {
    if (code === undefined) return;
    const made = await change(() => commands.setLanguage(code));
    if (made === undefined) return;
    close();
    if (made) notifyUndoable(t("languageChanged", { name: languageName(code) }), made);
  }

  return (
    <Dialog
      title={t("languageTitle")}
      onClose={close}
      submit={{ label: t("changeLanguage"), run, disabled: code === undefined }}
    >
      <LanguageField first={first} onChange={setCode} />
      <Text c="dimmed" mt="sm">
        {t("languageEffect")}
      </Text>
    </Dialog>
  );
}
