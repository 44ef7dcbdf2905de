import { Group, Text } from "@mantine/core";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import type { Row } from "../../bindings";
import { formatNumber, formatShare } from "../../shared/i18n";
import { common } from "../../shared/strings";
import { say } from "../../shared/words";
import { useProject } from "../../shell/navigation";
import { Newer } from "../../team/Newer";
import { Marked } from "../Marked";
import marked from "../Marked.module.css";
import { Sash } from "../Sash";
import { SpeakerLine } from "../script/Spoken";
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

/** The length against the source's or, near the limit, the bytes against that. */
function Size({ inspected: { bytes, limit, length, sourceLength } }: { inspected: Inspected }): ReactNode {
  if (bytes !== null) {
    return (
      <Text size="xs" c={bytes > limit ? "var(--sova-error)" : "var(--sova-warning)"} fw={600} truncate data-length>
        {t("ofLimit", { bytes, limit })}
      </Text>
    );
  }
  return (
    <Text size="xs" c="dimmed" truncate title={t("length", { length, source: sourceLength })} data-length>
      {`${formatNumber(length)} / ${formatNumber(sourceLength)}`}
      {length > 0 && sourceLength > 0 && <span className={classes.wide}> · {formatShare(length, sourceLength)}</span>}
    </Text>
  );
}

function Pane({ row, inPlace }: { row: Row; inPlace: boolean }): ReactNode {
  const { sourceLanguage } = useProject();
  useInspector();
  useLineActions(row);
  // The header is slow to draw, and can follow the list and the text by a moment.
  const settled = useDeferredValue(row);
  const inspected = useInspection(row.id);
  const marks = useMemo(() => inspected && { text: inspected.text, marks: marksOf(inspected) }, [inspected]);
  return (
    <section className={classes.pane} data-in-place={inPlace || undefined} aria-label={t("editor")}>
      <Header row={settled} />
      {row.speaker && <SpeakerLine speaker={row.speaker} />}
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
        <Verdicts both={inPlace} />
      </Group>
      {!inPlace && <Sash pane="editor" />}
    </section>
  );
}

/** `inPlace` is for the script, where it stands among the other lines and is as high as its text. */
export function EditorPane({ inPlace = false }: { inPlace?: boolean }): ReactNode {
  const row = useLines((lines) => lines.active);
  return row && <Pane row={row} inPlace={inPlace} />;
}
