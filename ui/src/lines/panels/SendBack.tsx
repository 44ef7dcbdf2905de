import { Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../shared/dialogs";
import { onKeys } from "../../shell/chords";
import { SENDING_KEYS } from "./Comments";
import { t } from "./strings";

export function SendBack({ close }: { close: (comment?: string) => void }): ReactNode {
  const [comment, setComment] = useState("");
  return (
    <Dialog title={t("sendBackTitle")} onClose={close} submit={{ label: t("sendBack"), run: () => close(comment) }}>
      <Textarea
        label={t("reason")}
        description={t("enterPosts")}
        rows={4}
        value={comment}
        onChange={(event) => setComment(event.currentTarget.value)}
        onKeyDown={onKeys(SENDING_KEYS)}
        data-autofocus
      />
    </Dialog>
  );
}
