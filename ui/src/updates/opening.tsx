// What the user is told on opening a project.
import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { ProjectInfo } from "../bindings";
import { Dialog, openDialog } from "../shared/dialogs";
import { common } from "../shared/strings";
import { perform } from "../shell/actions";
import { t } from "./strings";

/** For news that a toast could not be trusted with: the next toast would take its place. */
export async function tell(title: string, body: ReactNode, action?: string): Promise<boolean> {
  const agreed = await openDialog<true>((close) => (
    <Dialog title={title} onClose={close}>
      <Text component="div">{body}</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" size="sm" onClick={() => close()} data-autofocus={action ? undefined : true}>
          {action ? t("later") : common("close")}
        </Button>
        {action && (
          <Button size="sm" onClick={() => close(true)} data-autofocus>
            {action}
          </Button>
        )}
      </Group>
    </Dialog>
  ));
  return agreed === true;
}

export async function tellOnOpening({ regained, inFragments }: ProjectInfo): Promise<void> {
  if (regained > 0) await tell(t("regainedTitle"), t("regained", { number: regained }));
  if (inFragments && (await tell(t("fragmentsTitle"), t("fragments"), `${t("join")}…`))) perform("updateProject");
}
