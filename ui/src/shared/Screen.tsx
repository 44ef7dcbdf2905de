import type { GroupProps } from "@mantine/core";
import { Group, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./Screen.module.css";

interface ScreenProps {
  title: string;
  description?: string;
  /** Controls at the right of the header. */
  actions?: ReactNode;
  /** No padding and no scrolling: the body is a flex row of panes that scroll by themselves. */
  panes?: boolean;
  children: ReactNode;
}

/** A screen's header and its scrolling body. */
export function Screen({ title, description, actions, panes = false, children }: ScreenProps): ReactNode {
  return (
    <div className={classes.screen}>
      <header className={classes.header}>
        <div>
          <Title order={1}>{title}</Title>
          {description && <Text c="dimmed">{description}</Text>}
        </div>
        <Group gap="xs" wrap="nowrap" flex="none">
          {actions}
        </Group>
      </header>
      <div className={panes ? classes.panes : classes.body}>{children}</div>
    </div>
  );
}

/** A pane that takes the room left in a screen's `panes`, and stacks its children. */
export function Column({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.column}>{children}</div>;
}

/** The row of filters over a column's list. */
export function Filters(props: GroupProps): ReactNode {
  return <Group gap="xs" wrap="nowrap" className={classes.filters} {...props} />;
}
