import { Group, Kbd, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Dialog } from "../shared/dialogs";
import { type ActionGroup, actionIds, actionLabel, actions } from "./actions";
import { shortcutLabel } from "./keyboard";
import { t } from "./strings";

const COLUMNS: ActionGroup[][] = [
  ["move", "edit"],
  ["review", "project"],
];

export function ShortcutSheet({ close }: { close: () => void }): ReactNode {
  return (
    <Dialog title={actionLabel("shortcuts")} onClose={close} size={880}>
      <Group align="flex-start" gap={40} grow>
        {COLUMNS.map((groups) => (
          <div key={groups[0]}>
            {groups.map((group) => (
              <section key={group}>
                <Title order={3} c="dimmed" mb={4}>
                  {t(group)}
                </Title>
                <dl style={{ margin: "0 0 16px" }}>
                  {actionIds
                    .filter((id) => actions[id].group === group && actions[id].keys.length > 0)
                    .map((id) => (
                      <Group key={id} justify="space-between" wrap="nowrap" h={28}>
                        <Text component="dt">{actionLabel(id)}</Text>
                        <dd style={{ margin: 0 }}>
                          <Kbd>{shortcutLabel(id)}</Kbd>
                        </dd>
                      </Group>
                    ))}
                </dl>
              </section>
            ))}
          </div>
        ))}
      </Group>
      <Text c="dimmed" size="xs">
        {t("anyLayout")}
      </Text>
    </Dialog>
  );
}
