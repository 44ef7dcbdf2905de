import { Button, Group, Text } from "@mantine/core";
import { ClipboardCopy } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Row } from "../../bindings";
import { problemText } from "../../problems/text";
import { ActionButton } from "../../shared/IconButton";
import { change } from "../../shared/saving";
import { common } from "../../shared/strings";
import { perform, useActions } from "../../shell/actions";
import { commands } from "../../tauri";
import { copySource, finishLine, markAs, nextIn, onActive } from "../flow";
import { Marked } from "../Marked";
import marked from "../Marked.module.css";
import { move, useLines } from "../store";
import { t } from "../strings";
import { Editor } from "./Editor";
import classes from "./Editor.module.css";
import { Header } from "./Header";
import { useInspection } from "./inspection";

function Pane({ row }: { row: Row }): ReactNode {
  const inspected = useInspection(row.id);
  const translated = useLines((lines) => lines.text !== "") || row.translation === "";
  useActions({
    previousLine: () => move(-1),
    nextLine: () => move(1),
    nextUntranslated: () => nextIn("untranslated"),
    finishLine: onActive(finishLine),
    copySource: onActive(copySource),
    bookmark: onActive((row) => change(() => commands.setBookmark(row.id, !row.bookmark), "line")),
    markDraft: translated ? onActive((row) => markAs(row, "draft")) : undefined,
    markReview: translated ? onActive((row) => markAs(row, "review")) : undefined,
    markApproved: translated ? onActive((row) => markAs(row, "approved")) : undefined,
  });
  const marks = useMemo(
    () =>
      inspected && {
        text: inspected.text,
        marks: inspected.tags.map((tag) => ({ ...tag.span, className: marked.tag })),
      },
    [inspected],
  );
  return (
    <section className={classes.pane} aria-label={t("editor")}>
      <Header row={row} />
      <div className={classes.texts}>
        <section className={classes.source} aria-label={common("source")} lang="en">
          <Marked text={row.source} tags={row.sourceTags} />
        </section>
        <Editor marked={marks} />
      </div>
      <ul className={classes.problems}>
        {inspected?.problems.map(problemText).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <Group gap={2} wrap="nowrap">
        <ActionButton action="copySource" icon={ClipboardCopy} />
        <Text size="xs" c="dimmed" ml="auto" mr="xs">
          {inspected && t("bytes", { count: inspected.bytes })}
        </Text>
        <Button variant="light" onClick={() => perform("finishLine")}>
          {t("toReview")}
        </Button>
      </Group>
    </section>
  );
}

export function EditorPane(): ReactNode {
  const row = useLines((lines) => lines.active);
  return row && <Pane row={row} />;
}
