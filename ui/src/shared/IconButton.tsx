import { ActionIcon, type ActionIconProps, Tooltip } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { type ActionId, actionLabel, perform, useHandlers } from "../shell/actions";
import { shortcutLabel } from "../shell/keyboard";

interface IconButtonProps extends ActionIconProps, Omit<ComponentProps<"button">, keyof ActionIconProps> {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
  /** For a button that stays down. */
  pressed?: boolean;
}

/** A button with only an icon; its label is its tooltip and its accessible name. */
export function IconButton({ icon: Icon, label, shortcut, pressed, ...props }: IconButtonProps): ReactNode {
  const look = pressed ? { variant: "light", color: "indigo" } : {};
  return (
    <Tooltip label={shortcut ? `${label} · ${shortcut}` : label}>
      <ActionIcon aria-label={label} aria-pressed={pressed} {...look} {...props}>
        <Icon size={16} />
      </ActionIcon>
    </Tooltip>
  );
}

/** The button for one of the listed actions, disabled while nothing offers it. */
export function ActionButton({ action, ...props }: { action: ActionId } & Omit<IconButtonProps, "label">): ReactNode {
  const offered = useHandlers((handlers) => handlers[action] !== undefined);
  return (
    <IconButton
      label={actionLabel(action)}
      shortcut={shortcutLabel(action)}
      disabled={!offered}
      onClick={() => perform(action)}
      {...props}
    />
  );
}
