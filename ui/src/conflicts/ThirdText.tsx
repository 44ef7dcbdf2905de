import { Button, Stack, Text, Textarea } from "@mantine/core";
import { PenLine } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { Conflict } from "../bindings";
import { Dialog, openDialog } from "../shared/dialogs";
import { useRead } from "../shared/queries";
import { onKeys } from "../shell/chords";
import { useProject } from "../shell/navigation";
import classes from "./Conflicts.module.css";
import { Sides } from "./Sides";
import { settle, settlement } from "./settling";
import { t } from "./strings";

function ThirdText({ opened, close }: { opened: Conflict; close: (settled?: true) => void }): ReactNode {
  // A sync may bring another side while the text is being written.
  const conflict = useRead("conflictAt", [opened.line ?? ""]).data ?? opened;
  const [text, setText] = useState(opened.sides[0]?.value?.text ?? "");
  const field = useRef<HTMLTextAreaElement>(null);
  const run = async (): Promise<unknown> => (await settle([settlement(conflict, { text })], "line")) && close(true);
  return (
    <Dialog
      title={t("thirdTitle")}
      size={680}
      onClose={close}
      closeOnClickOutside={false}
      submit={{ label: t("settle"), run, disabled: text.trim() === "" }}
    >
      <Stack gap="sm">
        <Text className={classes.text} lang={useProject().sourceLanguage}>
          {conflict.source}
        </Text>
        <Sides
          conflict={conflict}
          label={t("startFrom")}
          onPick={({ value }) => {
            setText(value?.text ?? "");
            field.current?.focus();
          }}
        />
        <Textarea
          ref={field}
          label={t("thirdText")}
          description={t("thirdHint")}
          rows={3}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
          onKeyDown={onKeys<HTMLTextAreaElement>({ "Ctrl+Enter": ({ form }) => form?.requestSubmit() })}
          data-autofocus
        />
      </Stack>
    </Dialog>
  );
}

/** Only a translation can be settled with a third text. */
export function WriteAnother({ conflict, onSettled }: { conflict: Conflict; onSettled?: () => void }): ReactNode {
  if (conflict.kind !== "work" || conflict.line === null) return null;
  async function write(): Promise<void> {
    if (await openDialog<true>((close) => <ThirdText opened={conflict} close={close} />)) onSettled?.();
  }
  return (
    <Button variant="subtle" size="compact-xs" fz="xs" ml={-7} leftSection={<PenLine size={13} />} onClick={write}>
      {t("writeAnother")}
    </Button>
  );
}
