import { Checkbox, Group, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { type ChangeEvent, type ReactNode, useState } from "react";
import type { Term, TermEntry } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { Dialog, openDialog } from "../shared/dialogs";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
import { commands } from "../tauri";
import { t } from "./strings";

const BLANK: Term = { source: "", target: "", forms: [], forbidden: [], note: "", matchCase: false };

function TermDialog({ entry, close }: { entry?: TermEntry; close: () => void }): ReactNode {
  const term = entry?.term ?? BLANK;
  const [typed, setTyped] = useState({ ...term, forms: term.forms.join(", "), forbidden: term.forbidden.join(", ") });
  const [failure, setFailure] = useState<unknown>();
  const field = (name: Exclude<keyof Term, "matchCase">) => ({
    value: typed[name],
    spellCheck: false,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setTyped({ ...typed, [name]: event.currentTarget.value }),
  });

  // A refusal is shown in the dialog, so that what was typed is not lost.
  async function save(): Promise<void> {
    const edited = { ...typed, forms: typed.forms.split(/[,;]/), forbidden: typed.forbidden.split(/[,;]/) };
    const made = await change(() => commands.saveTerm(edited, entry?.name ?? null).catch(setFailure));
    if (made !== undefined) close();
  }

  return (
    <Dialog title={t(entry ? "edit" : "add")} size={600} onClose={close} submit={{ label: t("save"), run: save }}>
      <Stack gap="sm">
        <div>
          <Group grow align="start">
            <TextInput label={t("term")} data-autofocus {...field("source")} />
            <TextInput label={common("translation")} {...field("target")} />
          </Group>
          <Text size="xs" c="dimmed" mt={4}>
            {t("termHint")}
          </Text>
        </div>
        <TextInput label={t("forms")} description={t("formsHint")} {...field("forms")} />
        <TextInput label={t("forbidden")} description={t("forbiddenHint")} {...field("forbidden")} />
        <Textarea label={t("note")} rows={2} {...field("note")} />
        <Checkbox
          label={t("matchCase")}
          checked={typed.matchCase}
          onChange={() => setTyped({ ...typed, matchCase: !typed.matchCase })}
        />
        {failure !== undefined && (
          <Text component="div" c="var(--sova-error)" role="alert">
            <ErrorText error={failure} />
          </Text>
        )}
      </Stack>
    </Dialog>
  );
}

/** Edits an entry, or adds one. */
export function editTerm(entry?: TermEntry): Promise<unknown> {
  return openDialog((close) => <TermDialog entry={entry} close={close} />);
}
