import { Group, Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { Row } from "../../bindings";
import classes from "./Panels.module.css";

/** The panels wait for a pause this long, so that holding a key down asks nothing of them. */
export const SETTLE_MS = 80;

/** What every panel beside the editor is given. */
export interface PanelProps {
  row: Row;
  /** The editor's text, saved or not, a moment after typing. It is "" while the line has no translation. */
  text: string;
}

/** One titled section. A panel with nothing to say about a line renders nothing instead. */
export function Panel({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className={classes.panel}>
      <Group justify="space-between" wrap="nowrap" gap="xs" mih={24} mb={4}>
        <Title order={3} fz="xs" fw={500} c="dimmed">
          {title}
        </Title>
        {actions}
      </Group>
      {children}
    </section>
  );
}
