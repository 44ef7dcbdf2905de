// The three lists of an import's preview.
import { Anchor, Badge, Group, Radio, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { ImportDifference, ImportRejected, ImportSide, Piece, ShownRecord } from "../bindings";
import { useRead } from "../shared/queries";
import { StateIcon } from "../shared/StateIcon";
import { common } from "../shared/strings";
import { goToRow } from "../shell/navigation";
import classes from "./Exchange.module.css";
import { reasonText } from "./errors";
import { choose } from "./importing";
import { fieldsText, kindLabel } from "./records";
import { t } from "./strings";

const SIDES = ["mine", "theirs"] as const;

/** The lists never reorder, so a place in one is a key. */
function numbered<Item>(items: Item[], first = 0): [number, Item][] {
  return items.map((item, index) => [first + index, item]);
}

function useWords({ mine, theirs }: ImportDifference): Piece[] | undefined {
  const texts: [string, string] = [mine?.text ?? "", theirs?.text ?? ""];
  return useRead("compareTexts", texts, { enabled: texts.every(Boolean) }).data;
}

function Subject({ difference: { kind, line, source } }: { difference: ImportDifference }): ReactNode {
  return (
    <div>
      <Group gap={6}>
        {kind !== "work" && <Badge color="gray">{kindLabel(kind)}</Badge>}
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

/** One side of a difference, with the words that the other side lacks marked. */
function Wording({
  version,
  side,
  words,
}: {
  version: ShownRecord | null;
  side: ImportSide;
  words?: Piece[];
}): ReactNode {
  if (version === null || version.state === "untranslated") return <Text c="dimmed">{t("nothing")}</Text>;
  if (version.state !== null && version.text === "") return <Text c="dimmed">{t("empty")}</Text>;
  const own = numbered(words ?? []).filter(([, { kind }]) => kind !== (side === "mine" ? "added" : "removed"));
  return (
    <Text className={classes.text}>
      {words === undefined && (version.text || fieldsText(version.fields))}
      {own.map(([key, { kind, text }]) => (kind === "same" ? text : <mark key={key}>{text}</mark>))}
    </Text>
  );
}

function Marks({ version }: { version: ShownRecord | null }): ReactNode {
  return (
    <Group gap={4} flex="none" wrap="nowrap" h={19}>
      {version?.state && <StateIcon state={version.state} size={14} />}
    </Group>
  );
}

function Conflict({
  conflict,
  index,
  choice,
}: {
  conflict: ImportDifference;
  index: number;
  choice?: ImportSide | null;
}): ReactNode {
  const words = useWords(conflict);
  return (
    <div className={classes.conflict} role="radiogroup" aria-label={conflict.line ?? kindLabel(conflict.kind)}>
      <Subject difference={conflict} />
      {SIDES.map((side) => (
        <label key={side} className={classes.option} htmlFor={`${side}-${index}`}>
          <Radio
            id={`${side}-${index}`}
            name={`conflict-${index}`}
            size="xs"
            checked={choice === side}
            onChange={() => choose(side, index)}
          />
          <div>
            <Text size="xs" c="dimmed" lh="19px">
              {[t(side), conflict[side]?.state && common(conflict[side].state)].filter(Boolean).join(" · ")}
            </Text>
            <Wording version={conflict[side]} side={side} words={words} />
          </div>
          <Marks version={conflict[side]} />
        </label>
      ))}
    </div>
  );
}

interface ConflictsProps {
  conflicts: ImportDifference[];
  /** The first one's place among all the conflicts, which `choices` follows. */
  first: number;
  choices: (ImportSide | null)[];
}

export function Conflicts({ conflicts, first, choices }: ConflictsProps): ReactNode {
  return numbered(conflicts, first).map(([index, conflict]) => (
    <Conflict key={index} conflict={conflict} index={index} choice={choices[index]} />
  ));
}

function Columns({ names, children }: { names: string[]; children: ReactNode }): ReactNode {
  return (
    <Table stickyHeader layout="fixed" className={classes.table}>
      <Table.Thead>
        <Table.Tr>
          {names.map((name) => (
            <Table.Th key={name}>{name}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>{children}</Table.Tbody>
    </Table>
  );
}

function ChangeRow({ change }: { change: ImportDifference }): ReactNode {
  const words = useWords(change);
  return (
    <Table.Tr>
      <Table.Td>
        <Subject difference={change} />
      </Table.Td>
      {SIDES.map((side) => (
        <Table.Td key={side}>
          <Group gap={6} wrap="nowrap" align="flex-start">
            {change[side]?.state && <Marks version={change[side]} />}
            <Wording version={change[side]} side={side} words={words} />
          </Group>
        </Table.Td>
      ))}
    </Table.Tr>
  );
}

export function Changes({ changes }: { changes: ImportDifference[] }): ReactNode {
  return (
    <Columns names={[common("source"), t("now"), t("after")]}>
      {numbered(changes).map(([key, change]) => (
        <ChangeRow key={key} change={change} />
      ))}
    </Columns>
  );
}

export function Rejections({ rejected }: { rejected: ImportRejected[] }): ReactNode {
  return (
    <Columns names={[t("place"), t("content"), t("reason")]}>
      {numbered(rejected).map(([key, { place, id, text, reason }]) => (
        <Table.Tr key={key}>
          <Table.Td>
            <Text className={classes.text}>
              {[place.part, place.row !== null && t("row", { number: String(place.row) })].filter(Boolean).join(" · ")}
            </Text>
            <Text c="dimmed" className={classes.id}>
              {id}
            </Text>
          </Table.Td>
          <Table.Td>
            <Text className={classes.text} lineClamp={4}>
              {text}
            </Text>
          </Table.Td>
          <Table.Td>
            <Text className={classes.text}>{reasonText(reason)}</Text>
          </Table.Td>
        </Table.Tr>
      ))}
    </Columns>
  );
}
