import { Badge, Button, Group, Text, Tooltip } from "@mantine/core";
import { Bookmark, UserRound } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Row } from "../../bindings";
import { ActionButton } from "../../shared/IconButton";
import { StateIcon } from "../../shared/StateIcon";
import { common } from "../../shared/strings";
import { actionLabel, perform, useHandlers } from "../../shell/actions";
import { shortcutLabel } from "../../shell/keyboard";
import { assign } from "../../team/assign";
import { t as team } from "../../team/strings";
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
        <Text span inherit fw={600} mr={6} data-number>
          #{row.index + 1}
        </Text>
        <Text span inherit c="dimmed" data-line>
          {row.id}
        </Text>
        <Text span inherit c="dimmed">
          {` · ${row.scene ?? row.file}`}
        </Text>
      </Text>
      <Repeats row={row} />
      {row.assignee !== null && (
        <Tooltip label={team("assignedTo", { person: row.assignee })}>
          <Button
            variant="subtle"
            color="gray"
            size="compact-xs"
            fz="xs"
            flex="none"
            maw={110}
            px={4}
            aria-label={team("assignedTo", { person: row.assignee })}
            onClick={() => assign({ lines: [row.id] })}
          >
            <UserRound size={13} style={{ flex: "none" }} />
            <Text span inherit truncate ml={4} lh="normal">
              {row.assignee}
            </Text>
          </Button>
        </Tooltip>
      )}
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
