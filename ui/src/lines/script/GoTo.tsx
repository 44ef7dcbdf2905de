import { Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../shared/dialogs";
import { readNow, useRead } from "../../shared/queries";
import { keysWaitFor } from "../../shared/typeAhead";
import { goToRow } from "../../shell/navigation";
import { Marked } from "../Marked";
import { t } from "./strings";

export function GoTo({ close }: { close: () => void }): ReactNode {
  const [text, setText] = useState("");
  const typed = text.trim() !== "";
  const { data: row, isPlaceholderData } = useRead("locate", [text], { enabled: typed, keepPrevious: true });
  async function go(): Promise<void> {
    const found = await readNow("locate", [text]);
    if (found === null) return;
    close();
    goToRow(found.id);
  }
  return (
    <Dialog
      title={t("goTo")}
      onClose={close}
      submit={{ label: t("go"), run: () => keysWaitFor(go()), disabled: !typed }}
    >
      <TextInput
        role="searchbox"
        label={t("numberOrId")}
        description={t("goToHint")}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
        data-autofocus
      />
      <div role="status" style={{ height: 56, marginTop: 10 }}>
        {typed && row === null && !isPlaceholderData && <Text c="var(--sova-warning)">{t("noSuchLine")}</Text>}
        {typed && row && (
          <>
            <Text size="xs" c="dimmed" truncate>
              {`#${row.index + 1} · ${row.id} · ${row.scene ?? row.file}`}
            </Text>
            <Text lineClamp={2}>
              <Marked text={row.source} tags={row.sourceTags} brief />
            </Text>
          </>
        )}
      </div>
    </Dialog>
  );
}
