import { Group, Text, ThemeIcon, Title, UnstyledButton } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import classes from "./Home.module.css";

export function Choices({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section>
      <Group justify="space-between" align="end">
        <Title order={2} fz="sm" c="dimmed" fw={500}>
          {title}
        </Title>
        {actions}
      </Group>
      <ul className={classes.list}>{children}</ul>
    </section>
  );
}

interface ChoiceProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  onClick: () => unknown;
  /** In a dialog, the one that Enter chooses. */
  focused?: boolean;
  /** Inside the button, at its right. */
  children?: ReactNode;
  /** After the button. */
  aside?: ReactNode;
}

export function Choice({ icon: Icon, title, hint, onClick, focused, children, aside }: ChoiceProps): ReactNode {
  return (
    <li>
      <UnstyledButton className={classes.choice} onClick={() => onClick()} data-autofocus={focused || undefined}>
        <ThemeIcon variant="light" size={34} radius="md">
          <Icon size={18} />
        </ThemeIcon>
        <div style={{ flex: 1, minWidth: 0 }}>
          <Text fw={600} truncate>
            {title}
          </Text>
          <Text size="xs" c="dimmed" truncate title={hint}>
            {hint}
          </Text>
        </div>
        {children}
      </UnstyledButton>
      {aside}
    </li>
  );
}
