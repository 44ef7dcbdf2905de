import { Button, Group } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";

interface Notice {
  title?: string;
  action?: { label: string; run: () => unknown };
  /** A warning stays until it is closed. */
  warning?: boolean;
  /** The user did nothing to cause it, so it must not take away what they are reading. */
  unasked?: boolean;
}

/** A toast that says what was done. It takes the place of the one before it. */
export function notify(message: ReactNode, { title, action, warning = false, unasked = false }: Notice = {}): void {
  if (!unasked) notifications.clean();
  notifications.show({
    title,
    role: "status",
    color: warning ? "yellow" : "teal",
    autoClose: warning ? false : 6000,
    message: (
      <Group justify="space-between" gap={6}>
        <div style={{ flex: "1 1 150px", minWidth: 0 }}>{message}</div>
        {action && (
          <Button
            variant="light"
            size="compact-sm"
            flex="none"
            onClick={() => {
              notifications.clean();
              action.run();
            }}
          >
            {action.label}
          </Button>
        )}
      </Group>
    ),
  });
}
