import { Group, Text } from "@mantine/core";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import type { Row } from "../../bindings";
import { common } from "../../shared/strings";
import { say } from "../../shared/words";
import { useProject } from "../../shell/navigation";
import { Newer } from "../../team/Newer";
import { Marked } from "../Marked";
import marked from "../Marked.module.css";
import { useLines } from "../store";
import { t } from "../strings";
import { Editor, type Mark } from "./Editor";
import classes from "./Editor.module.css";
import { Tools, Verdicts } from "./Footer";
import { Header } from "./Header";
import { type Inspected, useInspection, useInspector } from "./inspection";
import { Problems } from "./Problems";
import { useLineActions } from "./useLineActions";

function marksOf({ tags, problems }: Inspected): Mark[] {
  const underlines = problems.flatMap((problem) => {
    const look = { className: problem.blocks ? classes.blocking : classes.warning, title: say(problem.issue) };
    return problem.spans.map((span) => ({ ...span, ...look }));
  });
  return [...tags.map(({ span }) => ({ ...span, className: marked.tag })), ...underlines];
}

function Size({ inspected: { bytes, limit } }: { inspected: Inspected }): ReactNode {
  if (bytes === null) return null;
  const over = bytes > limit;
  return (
    <Text size="xs" c={over ? "var(--sova-error)" : "dimmed"} fw={over ? 600 : undefined} truncate data-bytes>
      {over ? t("overLimit", { bytes, limit }) : t("bytes", { count: bytes })}
    </Text>
  );
}

function Pane({ row }: { row: Row }): ReactNode {
  const { sourceLanguage } = useProject();
  useInspector();
  useLineActions(row);
  // The header is slow to draw, and can follow the list and the text by a moment.
  const settled = useDeferredValue(row);
  const inspected = useInspection(row.id);
  const marks = useMemo(() => inspected && { text: inspected.text, marks: marksOf(inspected) }, [inspected]);
  return (
    <section className={classes.pane} aria-label={t("editor")}>
      <Header row={settled} />
      <div className={classes.texts}>
        <section className={classes.source} aria-label={common("source")} lang={sourceLanguage}>
          <Marked text={row.source} tags={row.sourceTags} terms={inspected?.terms.flatMap((use) => use.inSource)} />
          {row.source === "" && (
            <Text c="dimmed" fs="italic">
              {t(row.counted ? "sourcePending" : "sourceEmpty")}
            </Text>
          )}
        </section>
        <Editor marked={marks} />
      </div>
      <Newer />
      {inspected && <Problems inspected={inspected} />}
      <Group gap="xs" wrap="nowrap">
        <Tools empty={row.translation === ""} />
        <span style={{ flex: 1 }} />
        {inspected && <Size inspected={inspected} />}
        <Verdicts />
      </Group>
    </section>
  );
}

export function EditorPane(): ReactNode {
  const row = useLines((lines) => lines.active);
  return row && <Pane row={row} />;
}
