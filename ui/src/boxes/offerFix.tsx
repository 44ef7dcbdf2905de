// The first pack or release asks about the dialogue fix, with the box ticked.
import { Checkbox, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Dialog, openDialog } from "../shared/dialogs";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { t } from "./fixStrings";

export type Next = "offerPack" | "offerRelease";

function Offer({ next, close }: { next: Next; close: (on?: boolean) => void }): ReactNode {
  const [on, setOn] = useState(true);
  return (
    <Dialog title={t("offerTitle")} onClose={close} submit={{ label: t(next), run: () => close(on), focused: true }}>
      <Checkbox label={t("offerSwitch")} fw={600} checked={on} onChange={() => setOn(!on)} />
      <Text mt={6} ml={32}>
        {t("fixEffect")}
      </Text>
      <Text mt={6} ml={32} c="dimmed">
        {t("offerNote")}
      </Text>
    </Dialog>
  );
}

/** Says whether the user chose. */
export async function offerDialogFix(next: Next): Promise<boolean> {
  const on = await openDialog<boolean>((close) => <Offer next={next} close={close} />);
  return on !== undefined && (await change(() => commands.setDialogFix(on))) !== undefined;
}
