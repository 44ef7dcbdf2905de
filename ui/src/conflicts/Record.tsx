// Any record, as the lists of conflicts and of an import show it.
import { Anchor, Badge, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { ConflictSide, RecordSubject, ShownRecord } from "../bindings";
import { Byline } from "../lines/panels/Byline";
import { useRead } from "../shared/queries";
import { StateIcon } from "../shared/StateIcon";
import { common } from "../shared/strings";
import { goToRow } from "../shell/navigation";
import classes from "./Conflicts.module.css";
import { kindLabel, subjectText, valueText } from "./records";
import { t } from "./strings";

export function Subject({ of }: { of: RecordSubject }): ReactNode {
  const [{ kind, line }, { source, name }] = [of, subjectText(of)];
  return (
    <div>
      <Group gap="2px 6px">
        {kind !== "work" && <Badge color="gray">{[kindLabel(kind), name].filter(Boolean).join(" · ")}</Badge>}
        {line !== null && (
          <Anchor component="button" className={classes.id} title={common("goToRow")} onClick={() => goToRow(line)}>
            {line}
          </Anchor>
        )}
      </Group>
      <Text className={classes.text} lineClamp={4}>
        {source}
      </Text>
    </div>
  );
}

interface ValueProps {
  kind: string;
  value: ShownRecord | null;
  /** The words that this one lacks are marked. */
  against: ShownRecord | null | undefined;
}

export function Value({ kind, value, against }: ValueProps): ReactNode {
  const texts: [string, string] = [against?.text ?? "", value?.text ?? ""];
  const words = useRead("compareTexts", texts, { enabled: texts.every(Boolean), steady: true }).data;
  if (value === null || value.state === "untranslated") return <Text c="dimmed">{valueText(kind, null)}</Text>;
  if (value.state !== null && value.text === "") return <Text c="dimmed">{t("emptyOnPurpose")}</Text>;
  const more = valueText(kind, value);
  return (
    <Text className={classes.text}>
      {words?.map(({ kind, text }, place) =>
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
        kind === "added" ? <mark key={place}>{text.replaceAll("\n", "↵\n")}</mark> : kind === "same" && text,
      ) ?? value.text}
      {value.text === "" ? more : more && <i> ({more})</i>}
    </Text>
  );
}

/** Who decided and when, and the file that they imported it from. */
export function Author({ side }: { side: ConflictSide }): ReactNode {
  return (
    <div>
      <Byline {...side} />
      {side.file && (
        <Text size="xs" c="dimmed" truncate title={side.file}>
          {t("fromFile", { file: side.file })}
        </Text>
      )}
    </div>
  );
}

/** A side's state, after whatever `lead` says. */
export function Standing({ side, lead }: { side: ConflictSide; lead?: ReactNode }): ReactNode {
  const state = side.value?.state;
  return (
    <Group gap={5} wrap="nowrap" flex={1} miw={0}>
      {state && <StateIcon state={state} size={13} />}
      <Text size="xs" c="dimmed" truncate flex={1}>
        {lead}
        {lead && state && " · "}
        {state && common(state)}
      </Text>
    </Group>
  );
}
