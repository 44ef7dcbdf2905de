import { Checkbox, Group, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { type ChangeEvent, type ReactNode, useState } from "react";
import type { Term, TermEntry } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { Dialog, openDialog } from "../shared/dialogs";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
import { commands } from "../tauri";
import { t } from "./strings";

const BLANK: Term = { source: "", target: "", forms: [], forbidden: [], note: "", matchCase: false, proposed: false };

/** `editing` names the entry that is being edited. */
function TermDialog({ term, editing, close }: { term: Term; editing: string | null; close: () => void }): ReactNode {
  const start = editing === null && term.source !== "" ? "target" : "source";
  const [typed, setTyped] = useState({ ...term, forms: term.forms.join(", "), forbidden: term.forbidden.join(", ") });
  const [failure, setFailure] = useState<unknown>();
  const field = (name: Exclude<keyof Term, "matchCase" | "proposed">) => ({
    value: typed[name],
    spellCheck: false,
    "data-autofocus": name === start || undefined,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setTyped({ ...typed, [name]: event.currentTarget.value }),
  });

  // A refusal is shown in the dialog, so that what was typed is not lost.
  async function save(): Promise<void> {
    const edited = { ...typed, forms: typed.forms.split(/[,;]/), forbidden: typed.forbidden.split(/[,;]/) };
    const made = await change(() => commands.saveTerm(edited, editing).catch(setFailure));
    if (made !== undefined) close();
  }

  return (
    <Dialog
      title={t(editing === null ? "add" : "edit")}
      size={520}
      onClose={close}
      submit={{ label: t("save"), run: save }}
    >
      <Stack gap="sm">
        <div>
          <Group grow align="start">
            <TextInput label={t("term")} {...field("source")} />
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
          label={t("onlyProposed")}
          checked={typed.proposed}
          onChange={() => setTyped({ ...typed, proposed: !typed.proposed })}
        />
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

export function editTerm({ name, term }: Pick<TermEntry, "name" | "term">): Promise<unknown> {
  return openDialog((close) => <TermDialog term={{ ...BLANK, ...term }} editing={name} close={close} />);
}

export function addTerm(start: Partial<Term> = {}): Promise<unknown> {
  return openDialog((close) => <TermDialog term={{ ...BLANK, ...start }} editing={null} close={close} />);
}
