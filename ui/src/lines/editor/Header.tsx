import { Badge, Button, Group, Text, Tooltip } from "@mantine/core";
import { Bookmark } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Row } from "../../bindings";
import { ActionButton } from "../../shared/IconButton";
import { StateIcon } from "../../shared/StateIcon";
import { common } from "../../shared/strings";
import { actionLabel, perform, useHandlers } from "../../shell/actions";
import { shortcutLabel } from "../../shell/keyboard";
import { Repeats } from "../speech/Repeats";
import { t } from "../strings";
import classes from "./Editor.module.css";

const STATES = [
  ["draft", "markDraft"],
  ["review", "markReview"],
  ["approved", "markApproved"],
] as const;

export const Header = memo(function Header({ row }: { row: Row }): ReactNode {
  const translated = useHandlers((handlers) => handlers.markDraft !== undefined);
  return (
    <Group gap={6} wrap="nowrap">
      <Text size="xs" truncate>
        <Text span inherit fw={600} data-line>
          {row.id}
        </Text>
        <Text span inherit c="dimmed">
          {` · ${row.file}`}
        </Text>
      </Text>
      <Repeats row={row} />
      {!row.counted && (
        <Badge color="gray" flex="none">
          {t("notForTranslation")}
        </Badge>
      )}
      <Group gap={2} wrap="nowrap" ml="auto" flex="none">
        {STATES.map(([state, action]) => (
          <Tooltip key={state} label={`${actionLabel(action)} · ${shortcutLabel(action)}`}>
            <Button
              size="compact-sm"
              fz="xs"
              variant={row.state === state ? "default" : "subtle"}
              color="gray"
              className={classes.state}
              aria-label={common(state)}
              aria-pressed={row.state === state}
              disabled={!translated}
              onClick={() => perform(action)}
            >
              <StateIcon state={state} size={13} />
              <span className={classes.wide}>{common(state)}</span>
            </Button>
          </Tooltip>
        ))}
        <ActionButton action="bookmark" icon={Bookmark} pressed={row.bookmark} />
      </Group>
    </Group>
  );
});
