// The panels that only inform: terms, neighbours, other languages and an earlier source.

import { Group, Text, UnstyledButton } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { ArrowRight, Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Row } from "../../bindings";
import { languageName } from "../../shared/i18n";
import { shippedLanguage } from "../../shared/languages";
import { useRead } from "../../shared/queries";
import { goToRow } from "../../shell/navigation";
import { insertText } from "../editor/handle";
import { useTerms } from "../editor/inspection";
import { conditions } from "../filter/FilterChips";
import { Marked } from "../Marked";
import { useLines } from "../store";
import { Panel, SETTLE_MS } from "./Panel";
import classes from "./Panels.module.css";
import { t } from "./strings";

export function Terms({ row }: { row: Row }): ReactNode {
  const terms = useTerms(row.id);
  if (!terms?.length) return null;
  return (
    <Panel title={t("terms")}>
      {terms.map(({ term, inText }) => (
        <UnstyledButton key={term.source} className={classes.entry} onClick={() => insertText(term.target)}>
          <Group gap={6} wrap="nowrap">
            <Text c="dimmed">{term.source}</Text>
            <ArrowRight size={12} color="var(--mantine-color-dimmed)" />
            <Text fw={500} flex={1}>
              {term.target}
            </Text>
            {inText.length > 0 && (
              <Check size={14} color="var(--sova-approved)" role="img" aria-label={t("termUsed")} />
            )}
          </Group>
          <Text size="xs" c="dimmed">
            {[
              term.proposed && t("proposed"),
              term.note,
              term.forbidden.length > 0 && t("avoid", { forms: term.forbidden.join(", ") }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </Text>
        </UnstyledButton>
      ))}
    </Panel>
  );
}

/** Shown while a filter hides the lines around this one from the grid. */
export function Neighbours({ row }: { row: Row }): ReactNode {
  const filtering = useLines(
    ({ filter }) => Boolean(filter.search?.text) || conditions({ ...filter, uncounted: false }).length > 0,
  );
  // Drawing this panel would otherwise hold up the first letter of a search, and its results.
  const [filtered] = useDebouncedValue(filtering, SETTLE_MS);
  const around = useRead("neighbours", [row.id], { enabled: filtered, keepPrevious: true }).data;
  if (!filtered || around === undefined) return null;
  return (
    <Panel title={t("neighbours")}>
      {around.map((line) => (
        <UnstyledButton
          key={line.id}
          className={classes.entry}
          aria-current={line.id === row.id}
          onClick={() => goToRow(line.id)}
        >
          <Text size="xs" c="dimmed" lineClamp={2}>
            <Marked text={line.source} tags={line.sourceTags} brief />
          </Text>
          <Text size="xs" lineClamp={2}>
            <Marked text={line.translation ?? ""} tags={line.translationTags} brief />
          </Text>
        </UnstyledButton>
      ))}
    </Panel>
  );
}

function referenceName(label: string): string {
  const code = shippedLanguage(label);
  return code === undefined ? label : languageName(code);
}

export function References({ row: { references } }: { row: Row }): ReactNode {
  if (references.length === 0) return null;
  return (
    <Panel title={t("references")}>
      {references.map(({ language, text }) => (
        <Text key={language} className={classes.text} mb={4}>
          <Text span size="xs" c="dimmed" mr={8}>
            {referenceName(language)}
          </Text>
          {text}
        </Text>
      ))}
    </Panel>
  );
}

export function Outdated({ row: { outdated } }: { row: Row }): ReactNode {
  if (outdated === null) return null;
  return (
    <Panel title={t("outdated")}>
      <Text className={classes.text}>{outdated}</Text>
      <Text size="xs" c="var(--sova-warning)" mt={4}>
        {t("outdatedHint")}
      </Text>
    </Panel>
  );
}
