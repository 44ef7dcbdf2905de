import { ActionIcon, Menu, Text } from "@mantine/core";
import { BellOff, Bot, CopyCheck, Ellipsis, Eraser, ListTodo, Replace, Scissors, WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import { actionLabel, perform, useActions } from "../../shell/actions";
import { shortcutLabel } from "../../shell/keyboard";
import { selectAll } from "../selection";
import { useLines } from "../store";
import { listedCheck, openBulk, openDrafts, openReplace } from "./open";
import { t } from "./strings";

const ITEMS = [
  ["replace", Replace],
  ["fillRepeats", CopyCheck],
  ["draftLines", Bot],
  ["fixAll", WandSparkles],
  ["dismissAll", BellOff],
  ["trimLines", Scissors],
  ["clearLines", Eraser],
  ["selectAll", ListTodo],
] as const;

export function BulkMenu(): ReactNode {
  const selecting = useLines((lines) => lines.selected.size > 0);
  useActions({
    replace: openReplace,
    fillRepeats: () => openBulk({ kind: "fillRepeats" }),
    draftLine: () => openDrafts("line"),
    draftLines: () => openDrafts("listed"),
    fixAll: () => openBulk({ kind: "fix", check: listedCheck() }),
    dismissAll: () => openBulk({ kind: "dismiss", check: listedCheck() }),
    trimLines: () => openBulk({ kind: "trim" }),
    clearLines: () => openBulk({ kind: "clear" }),
    selectAll,
  });
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="default" size={30} aria-label={t("menu")}>
          <Ellipsis size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t(selecting ? "chosen" : "listed")}</Menu.Label>
        {ITEMS.map(([action, Icon]) => (
          <Menu.Item
            key={action}
            leftSection={<Icon size={15} />}
            rightSection={
              <Text size="xs" c="dimmed">
                {shortcutLabel(action)}
              </Text>
            }
            onClick={() => perform(action)}
          >
            {actionLabel(action)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
