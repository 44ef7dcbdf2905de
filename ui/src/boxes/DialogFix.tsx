import { Badge, Button, Group, Stack, Switch, Text } from "@mantine/core";
import { WrapText } from "lucide-react";
import type { ReactNode } from "react";
import type { FixLeftOut } from "../bindings";
import { Dialog, openDialog } from "../shared/dialogs";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { say } from "../shared/words";
import { commands } from "../tauri";
import { t } from "./fixStrings";

const COLOURS = { stock: "gray", applied: "teal", unrecognised: "red" };

/** A paragraph for the report of a pack or a release. */
export function LeftOut({ fix }: { fix: FixLeftOut | null }): ReactNode {
  if (fix === null) return null;
  const parts = fix.unknown.map(({ kind }) => say({ code: "patchKind", kind })).join(", ");
  return (
    <Text mt={6}>
      {say({ code: "fixLeftOut", off: fix.off })}
      {fix.off ? "." : ` ${parts}.`}
    </Text>
  );
}

function FixDialog({ close }: { close: () => void }): ReactNode {
  const status = useRead("dialogFix", []).data;
  if (status === undefined) return null;
  const { on, patches, awaitsPack } = status;
  return (
    <Dialog title={t("fix")} onClose={close}>
      <Stack gap="sm">
        <Switch
          label={t("offerSwitch")}
          description={t("fixEffect")}
          checked={on}
          onChange={() => change(() => commands.setDialogFix(!on))}
          data-autofocus
        />
        <Stack gap={6}>
          {patches.map(({ kind, method, state }) => (
            <Group key={kind} justify="space-between" wrap="nowrap" title={method}>
              <Text>{say({ code: "patchKind", kind })}</Text>
              <Badge color={COLOURS[state]} flex="none">
                {t(state)}
              </Badge>
            </Group>
          ))}
        </Stack>
        {patches.some(({ state }) => state === "unrecognised") && <Text c="var(--sova-error)">{t("cannotFix")}</Text>}
        <Text role="status" c="var(--sova-accent)" mih="1lh">
          {awaitsPack && t("awaitsPack")}
        </Text>
      </Stack>
    </Dialog>
  );
}

/** Says whether the fix is on, and opens it. A game whose code Sova cannot read has none. */
export function DialogFixButton(): ReactNode {
  const status = useRead("dialogFix", []).data;
  if (!status?.patches.length) return null;
  return (
    <Button
      variant="default"
      leftSection={<WrapText size={15} />}
      onClick={() => openDialog((close) => <FixDialog close={close} />)}
    >
      {t(status.on ? "isOn" : "isOff")}
    </Button>
  );
}
