import { Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { Dialog } from "../../shared/dialogs";
import { onKeys } from "../../shell/chords";
import { setDraft, useLines } from "../store";
import { SENDING_KEYS } from "./Comments";
import { t } from "./strings";

/** The words are the line's unposted comment, so they outlast the dialog. */
export function SendBack({ line, close }: { line: string; close: (comment?: string) => void }): ReactNode {
  const comment = useLines(({ drafts }) => drafts[line] ?? "");
  return (
    <Dialog title={t("sendBackTitle")} onClose={close} submit={{ label: t("sendBack"), run: () => close(comment) }}>
      <Textarea
        label={t("reason")}
        description={t("enterPosts")}
        rows={4}
        value={comment}
        onChange={(event) => setDraft(line, event.currentTarget.value)}
        onKeyDown={onKeys(SENDING_KEYS)}
        onFocus={({ currentTarget }) => currentTarget.setSelectionRange(comment.length, comment.length)}
        data-autofocus
      />
    </Dialog>
  );
}
