// The lists of an import's preview.
import { Group, Radio, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { ImportDifference, ImportRejected, ImportSide } from "../bindings";
import records from "../conflicts/Conflicts.module.css";
import { Author, Standing, Subject, Value } from "../conflicts/Record";
import { kindLabel } from "../conflicts/records";
import { StateIcon } from "../shared/StateIcon";
import { common } from "../shared/strings";
import { sentence } from "../shared/words";
import classes from "./Exchange.module.css";
import { choose } from "./importing";
import { t } from "./strings";

const SIDES = ["mine", "theirs"] as const;
const OTHER = { mine: "theirs", theirs: "mine" } as const;

/** The lists never reorder, so a place in one is a key. */
function numbered<Item>(items: Item[], first = 0): [number, Item][] {
  return items.map((item, index) => [first + index, item]);
}

interface ConflictProps {
  conflict: ImportDifference;
  index: number;
  choice?: ImportSide | null;
}

function Conflict({ conflict, index, choice }: ConflictProps): ReactNode {
  return (
    <div className={classes.conflict} role="radiogroup" aria-label={conflict.line ?? kindLabel(conflict.kind)}>
      <Subject of={conflict} />
      {conflict.sides.map((given, place) => {
        const side = place === 0 ? "mine" : "theirs";
        return (
          <label key={side} className={classes.option} htmlFor={`${side}-${index}`}>
            <Radio
              id={`${side}-${index}`}
              name={`conflict-${index}`}
              size="xs"
              checked={choice === side}
              onChange={() => choose(side, index)}
            />
            <div className={classes.version}>
              <Standing side={given} lead={t(side)} />
              <Value kind={conflict.kind} value={conflict[side]} against={conflict[OTHER[side]]} />
              <Author side={given} />
            </div>
          </label>
        );
      })}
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
  return (
    <Table.Tr>
      <Table.Td>
        <Subject of={change} />
      </Table.Td>
      {SIDES.map((side) => (
        <Table.Td key={side}>
          <Group gap={6} wrap="nowrap" align="flex-start">
            {change[side]?.state && (
              <Group flex="none" h={19}>
                <StateIcon state={change[side].state} size={14} />
              </Group>
            )}
            <Value kind={change.kind} value={change[side]} against={change[OTHER[side]]} />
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
            <Text className={records.text}>
              {[place.part, place.row !== null && t("row", { number: String(place.row) })].filter(Boolean).join(" · ")}
            </Text>
            <Text c="dimmed" className={records.id}>
              {id}
            </Text>
          </Table.Td>
          <Table.Td>
            <Text className={records.text} lineClamp={4}>
              {text}
            </Text>
          </Table.Td>
          <Table.Td>
            <Text className={records.text}>{sentence({ ...reason, code: `row-${reason.code}` })}</Text>
          </Table.Td>
        </Table.Tr>
      ))}
    </Columns>
  );
}
