// Giving files and lines to people.
import { Button, Group, TextInput } from "@mantine/core";
import { UserRound, UserRoundX } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { Share } from "../bindings";
import { Dialog, openDialog } from "../shared/dialogs";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { t } from "./strings";

function AssignDialog({ what, close }: { what: string; close: (person?: string) => void }): ReactNode {
  const [name, setName] = useState("");
  const typed = name.trim();
  const people = useRead("people", []).data?.filter((it) => it.toLowerCase().includes(typed.toLowerCase()));
  return (
    <Dialog
      title={t("assignTitle", { what })}
      onClose={close}
      submit={{
        label: typed ? t("assignTo", { person: typed }) : t("assign"),
        run: () => close(typed),
        disabled: typed === "",
      }}
    >
      <TextInput
        label={t("personName")}
        description={t("personHint")}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
        data-autofocus
      />
      <Group gap={6} mt="sm">
        {people?.map((person) => (
          <Button key={person} variant="light" leftSection={<UserRound size={14} />} onClick={() => close(person)}>
            {person}
          </Button>
        ))}
        <Button variant="default" leftSection={<UserRoundX size={14} />} onClick={() => close("")}>
          {t("nobody")}
        </Button>
      </Group>
    </Dialog>
  );
}

export function shareName({ files, lines }: Share): string {
  if (files === undefined) return common("lines", { count: lines.length });
  return files.length === 1 ? files.join() : t("fileCount", { count: files.length });
}

/** Asks to whom, and says whether it was done. */
export async function assign(share: Share): Promise<boolean> {
  const what = shareName(share);
  const person = await openDialog<string>((close) => <AssignDialog what={what} close={close} />);
  if (person === undefined) return false;
  const made = await change(() => commands.assign(share, person));
  if (made === undefined) return false;
  notifyUndoable(person === "" ? t("unassigned", { what }) : t("assigned", { what, person }), made);
  return true;
}

/** By file, the names of those who have lines in it. */
export function useFilePeople(): ReadonlyMap<string, string> {
  const assignments = useRead("assignments", [], { steady: true }).data;
  return useMemo(() => {
    const people = new Map<string, string>();
    for (const { person, files } of assignments ?? []) {
      for (const file of files) people.set(file, people.has(file) ? `${people.get(file)}, ${person}` : person);
    }
    return people;
  }, [assignments]);
}
