import { Anchor, Button, Group, SegmentedControl, Table, Text } from "@mantine/core";
import { CircleCheck, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { CandidateKind, TermCandidate } from "../bindings";
import { Marked } from "../lines/Marked";
import { IconButton } from "../shared/IconButton";
import { formatNumber } from "../shared/i18n";
import { useRead } from "../shared/queries";
import { SearchField } from "../shared/SearchField";
import { Empty, Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
import { goToRow } from "../shell/navigation";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { ListEnd } from "./ListEnd";
import { t } from "./strings";
import { addTerm } from "./TermDialog";

const FIRST_ROWS = 50;
/** How much of a long line is shown before the candidate. */
const LEAD = 40;

async function turnDown(words: string): Promise<void> {
  const made = await change(() => commands.turnDownCandidate(words));
  if (made) notifyUndoable(t("turnedDown", { term: words }), made);
}

function Example({ line, source, spans, translation }: TermCandidate["examples"][number]): ReactNode {
  const first = spans[0]?.start ?? 0;
  const cut = first > LEAD ? Math.min(source.indexOf(" ", first - LEAD) + 1, first) : 0;
  const terms = spans.map(({ start, end }) => ({ start: start - cut, end: end - cut }));
  return (
    <Anchor
      component="button"
      display="block"
      maw="100%"
      size="xs"
      c="dimmed"
      truncate
      title={translation === null ? source : `${source}\n${translation}`}
      onClick={() => goToRow(line)}
    >
      {cut > 0 && "…"}
      <Marked text={source.slice(cut)} terms={terms} brief />
    </Anchor>
  );
}

function Row({ candidate: { term, lines, examples } }: { candidate: TermCandidate }): ReactNode {
  return (
    <Table.Tr>
      <Table.Td fw={500}>{term.source}</Table.Td>
      <Table.Td ta="right">{formatNumber(lines)}</Table.Td>
      <Table.Td pl="lg">
        {examples.map((example) => (
          <Example key={example.line} {...example} />
        ))}
      </Table.Td>
      <Table.Td pr={0}>
        <Group gap={4} wrap="nowrap" justify="flex-end">
          <Button
            variant="light"
            size="compact-sm"
            aria-label={t("addNamed", { term: term.source })}
            // The first click of two has opened the dialog.
            onClick={({ detail }) => detail < 2 && addTerm(term)}
          >
            {t("addCandidate")}
          </Button>
          <IconButton
            icon={EyeOff}
            label={t("turnDown", { term: term.source })}
            // By the second click the next row has taken this one's place.
            onClick={({ detail }) => detail < 2 && turnDown(term.source)}
          />
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}

function List({ candidates }: { candidates: TermCandidate[] }): ReactNode {
  const [search, setSearch] = useState("");
  const [kind, setKind] = useState<CandidateKind | "all">("all");
  const [limit, setLimit] = useState(FIRST_ROWS);
  const wanted = search.trim().toLowerCase();
  const found = candidates.filter(
    (it) => (kind === "all" || it.kind === kind) && it.term.source.toLowerCase().includes(wanted),
  );
  return (
    <>
      <Group gap="sm" mb="xs">
        <SearchField label={t("searchCandidates")} value={search} onChange={setSearch} />
        <SegmentedControl<CandidateKind | "all">
          size="xs"
          aria-label={common("show")}
          value={kind}
          onChange={setKind}
          data={(["all", "name", "phrase"] as const).map((value) => ({ value, label: t(value) }))}
        />
        <Text c="dimmed" role="status">
          {t("candidateCount", { count: found.length })}
        </Text>
      </Group>
      <Table layout="fixed" verticalSpacing={4} highlightOnHover style={{ overflowWrap: "anywhere" }}>
        <Table.Thead fz="xs" c="dimmed">
          <Table.Tr>
            <Table.Th fw={500} w="22%">
              {t("term")}
            </Table.Th>
            <Table.Th fw={500} w={64} ta="right">
              {t("lines")}
            </Table.Th>
            <Table.Th fw={500} pl="lg">
              {t("examples")}
            </Table.Th>
            <Table.Td w={130} />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {found.slice(0, limit).map((candidate) => (
            <Row key={candidate.term.source} candidate={candidate} />
          ))}
        </Table.Tbody>
      </Table>
      <ListEnd found={found.length} limit={limit} onLimit={setLimit} />
    </>
  );
}

export function Candidates(): ReactNode {
  return (
    <Loaded query={useRead("termCandidates", [])}>
      {(candidates) =>
        candidates.length > 0 ? (
          <List candidates={candidates} />
        ) : (
          <Empty icon={CircleCheck} title={t("noCandidates")} hint={t("noCandidatesHint")} />
        )
      }
    </Loaded>
  );
}
