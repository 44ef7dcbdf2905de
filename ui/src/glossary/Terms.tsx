import { Anchor, Badge, Button, Checkbox, Group, Table, Text } from "@mantine/core";
import { BookA, Check, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Query, TermEntry } from "../bindings";
import { IconButton } from "../shared/IconButton";
import { formatNumber } from "../shared/i18n";
import { useRead } from "../shared/queries";
import { SearchField } from "../shared/SearchField";
import { Empty, Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
import { goToLines } from "../shell/navigation";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { ListEnd } from "./ListEnd";
import { useSection } from "./section";
import { t } from "./strings";
import { addTerm, editTerm } from "./TermDialog";

const FIRST_ROWS = 200;

async function remove({ name, term }: TermEntry): Promise<void> {
  const made = await change(() => commands.removeTerm(name));
  if (made) notifyUndoable(t("removed", { term: term.source }), made);
}

function Forms({ forms, color }: { forms: string[]; color: string }): ReactNode {
  return (
    <Group gap={4}>
      {forms.map((form) => (
        <Badge key={form} color={color} fz="xs" px={6}>
          {form}
        </Badge>
      ))}
    </Group>
  );
}

function Count({ name, lines, filter }: { name: string; lines: number; filter: Query }): ReactNode {
  if (lines === 0) return <Text c="dimmed">0</Text>;
  const color = `var(--sova-${filter.problem ? "warning" : "accent"})`;
  return (
    <Anchor component="button" size="sm" c={color} aria-label={`${name}: ${lines}`} onClick={() => goToLines(filter)}>
      {formatNumber(lines)}
    </Anchor>
  );
}

function TermRow({ entry }: { entry: TermEntry }): ReactNode {
  const { name, term, lines, problems } = entry;
  return (
    <Table.Tr onDoubleClick={() => editTerm(entry)}>
      <Table.Td fw={500}>{term.source}</Table.Td>
      <Table.Td>
        {term.target} {term.proposed && <Badge color="yellow">{t("proposed")}</Badge>}
      </Table.Td>
      <Table.Td>
        {term.forms.length === 0 && term.target !== "" && <Text c="dimmed">{t("anyEnding")}</Text>}
        <Forms forms={term.forms} color="gray" />
      </Table.Td>
      <Table.Td>
        <Forms forms={term.forbidden} color="red" />
      </Table.Td>
      <Table.Td c="dimmed">{term.note}</Table.Td>
      <Table.Td ta="right">
        <Count name={`${term.source}, ${t("lines")}`} lines={lines} filter={{ term: name }} />
      </Table.Td>
      <Table.Td ta="right">
        <Count name={`${term.source}, ${t("problems")}`} lines={problems} filter={{ term: name, problem: "any" }} />
      </Table.Td>
      <Table.Td pr={0}>
        <Group gap={0} wrap="nowrap" justify="flex-end">
          {term.proposed && (
            <IconButton
              icon={Check}
              label={t("agree", { term: term.source })}
              onClick={() => change(() => commands.saveTerm({ ...term, proposed: false }, name))}
            />
          )}
          <IconButton icon={Pencil} label={t("editNamed", { term: term.source })} onClick={() => editTerm(entry)} />
          <IconButton icon={Trash2} label={t("removeNamed", { term: term.source })} onClick={() => remove(entry)} />
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}

function AddButton(): ReactNode {
  return (
    <Button variant="light" leftSection={<Plus size={14} />} onClick={() => addTerm()}>
      {t("add")}
    </Button>
  );
}

function TermTable({ entries }: { entries: TermEntry[] }): ReactNode {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(FIRST_ROWS);
  const [narrowed, setNarrowed] = useState(false);
  const proposed = entries.filter(({ term }) => term.proposed);
  const wanted = search.trim().toLowerCase();
  const found = (narrowed && proposed.length > 0 ? proposed : entries).filter(
    ({ term: { source, target, forms, forbidden, note } }) =>
      [source, target, ...forms, ...forbidden, note].some((text) => text.toLowerCase().includes(wanted)),
  );
  return (
    <>
      <Group gap="sm" mb="xs">
        <SearchField label={t("search")} value={search} onChange={setSearch} />
        {proposed.length > 0 && (
          <Checkbox
            label={t("showProposed", { terms: proposed.length })}
            checked={narrowed}
            onChange={() => setNarrowed(!narrowed)}
          />
        )}
        <Text c="dimmed" flex={1} role="status">
          {t("count", { count: found.length })}
        </Text>
        <AddButton />
      </Group>
      <Table layout="fixed" verticalSpacing={4} highlightOnHover style={{ overflowWrap: "anywhere" }}>
        <Table.Thead fz="xs" c="dimmed">
          <Table.Tr>
            {[t("term"), common("translation"), t("forms"), t("forbidden"), t("note")].map((label) => (
              <Table.Th key={label} fw={500}>
                {label}
              </Table.Th>
            ))}
            {[t("lines"), t("problems")].map((label) => (
              <Table.Th key={label} fw={500} w={86} ta="right">
                {label}
              </Table.Th>
            ))}
            <Table.Td w={100} />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {found.slice(0, limit).map((entry) => (
            <TermRow key={entry.name} entry={entry} />
          ))}
        </Table.Tbody>
      </Table>
      <ListEnd found={found.length} limit={limit} onLimit={setLimit} />
    </>
  );
}

export function Terms(): ReactNode {
  return (
    <Loaded query={useRead("glossary", [])}>
      {(entries) =>
        entries.length > 0 ? (
          <TermTable entries={entries} />
        ) : (
          <Empty icon={BookA} title={t("noTerms")} hint={t("noTermsHint")}>
            <Group gap="xs">
              <Button variant="light" onClick={() => useSection.setState("candidates", true)}>
                {t("seeCandidates")}
              </Button>
              <AddButton />
            </Group>
          </Empty>
        )
      }
    </Loaded>
  );
}
