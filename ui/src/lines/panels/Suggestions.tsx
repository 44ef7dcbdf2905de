import { Group, Text, UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import type { Origin, Row } from "../../bindings";
import { readNow, useRead } from "../../shared/queries";
import { StateIcon } from "../../shared/StateIcon";
import { keysWaitFor } from "../../shared/typeAhead";
import { actions } from "../../shell/actions";
import { keyLabel } from "../../shell/keyboard";
import { replaceText } from "../editor/handle";
import { Difference } from "../Marked";
import { useLines } from "../store";
import { Panel } from "./Panel";
import classes from "./Panels.module.css";
import { t } from "./strings";

export async function takeSuggestion(row: Row, place: number): Promise<void> {
  const suggestion = (await keysWaitFor(readNow("suggestions", [row.id])))[place];
  if (suggestion && useLines.getState().active?.id === row.id) replaceText(suggestion.text);
}

export function originName(origin: Origin): string {
  if (origin.kind === "line") return origin.line;
  return origin.kind === "project" ? origin.name : t(origin.kind);
}

export function Suggestions({ row }: { row: Row }): ReactNode {
  const suggestions = useRead("suggestions", [row.id], { steady: true }).data;
  return (
    <Panel title={t("suggestions")}>
      <div data-suggestions={suggestions && row.id} style={{ minHeight: 20 }}>
        {suggestions?.length === 0 && (
          <Text size="xs" c="dimmed">
            {t("noSuggestions")}
          </Text>
        )}
        {suggestions?.map(({ text, score, difference, origin }, place) => (
          <UnstyledButton key={text} className={classes.entry} onClick={() => takeSuggestion(row, place)}>
            <Text className={classes.text} lineClamp={4}>
              {text}
            </Text>
            {score < 100 && (
              <Text size="xs" c="dimmed" lineClamp={4} mt={2}>
                <Difference pieces={difference} />
              </Text>
            )}
            <Group gap={6} wrap="nowrap" mt={2} fz={11} c="dimmed">
              <Text inherit fw={600} flex="none" c={score === 100 ? "var(--sova-approved)" : undefined}>
                {score}%
              </Text>
              {origin.kind === "line" && <StateIcon state={origin.state} size={11} />}
              <Text inherit truncate flex={1}>
                {originName(origin)}
              </Text>
              <Text inherit flex="none">
                {keyLabel(actions.useSuggestion.keys[place] ?? "")}
              </Text>
            </Group>
          </UnstyledButton>
        ))}
      </div>
    </Panel>
  );
}
