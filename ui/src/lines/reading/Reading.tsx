// The listed lines as a script: whole texts with their speakers, and the editor in the place of the open line.
import { SquareCheck } from "lucide-react";
import { memo, type ReactNode, useEffect } from "react";
import type { Mark, Row } from "../../bindings";
import { useRead } from "../../shared/queries";
import { StateIcon } from "../../shared/StateIcon";
import { useProject } from "../../shell/navigation";
import { EditorPane } from "../editor/EditorPane";
import { Flags } from "../GridRow";
import { Marked } from "../Marked";
import { handleListKey, pick } from "../picking";
import { manner, SpeakerName } from "../script/Speaker";
import { t as script } from "../script/strings";
import { reloadRows, reveal, useLines } from "../store";
import { t } from "../strings";
import { rank } from "../windowing";
import classes from "./Reading.module.css";
import { useFlowWindow } from "./useFlowWindow";

/** Rows are fetched this far either side of those that are drawn. */
const AHEAD = 20;
const PAGE_ROWS = 6;

interface PassageProps {
  index: number;
  position: number;
  /** Absent while it is on its way. */
  row: Row | undefined;
  mark: Mark | undefined;
  heading: string | undefined;
  selected: boolean;
}

function Heading({ text }: { text: string | undefined }): ReactNode {
  return text && <h2 className={classes.heading}>{text}</h2>;
}

const Passage = memo(function Passage({ index, position, row, mark, heading, selected }: PassageProps): ReactNode {
  const { language, sourceLanguage } = useProject();
  if (row === undefined) return <div className={classes.awaited} data-index={index} aria-busy />;
  return (
    <div data-index={index} data-id={row.id}>
      <Heading text={heading} />
      <article className={classes.passage} data-selected={selected} onMouseDown={(event) => pick(event, position)}>
        <header>
          <span data-toggle>
            {selected ? (
              <SquareCheck size={13} color="var(--sova-accent)" />
            ) : (
              <StateIcon state={row.state} size={13} />
            )}
          </span>
          <span className={classes.number}>#{index + 1}</span>
          {row.speaker && <SpeakerName speaker={row.speaker} />}
          <small>{row.speaker ? manner(row.speaker) : row.context?.key}</small>
          <Flags row={row} mark={mark} />
        </header>
        <p lang={sourceLanguage} className={row.counted ? undefined : classes.quiet}>
          <Marked text={row.source} tags={row.sourceTags} />
        </p>
        <p lang={language}>
          {row.translation === "" && <i className={classes.quiet}>{t("emptyOnPurpose")}</i>}
          {row.translation && <Marked text={row.translation} tags={row.translationTags} />}
        </p>
      </article>
    </div>
  );
});

export function Reading({ view }: { view: Uint32Array }): ReactNode {
  const rows = useLines((lines) => lines.rows);
  const active = useLines((lines) => lines.active?.index) ?? 0;
  const selected = useLines((lines) => lines.selected);
  const reveals = useLines((lines) => lines.reveals);
  const marks = new Map(useRead("marks", [[...rows.keys()]], { keepPrevious: true }).data);
  const { scroller, block, first, end, above, below, onScroll } = useFlowWindow(view, active, reveals);
  useEffect(
    () => reloadRows({ first: Math.max(0, first - AHEAD), end: Math.min(view.length, end + AHEAD) }),
    [first, end, view],
  );

  function heading(position: number): string | undefined {
    const [before, row] = [position - 1, position].map((at) => rows.get(view[at] ?? -1));
    const place = (it: Row): string => it.scene ?? it.file;
    return row && (position === 0 || (before && place(before) !== place(row))) ? place(row) : undefined;
  }
  function passages(from: number, to: number): ReactNode[] {
    return [...view.subarray(from, Math.max(from, to))].map((index, offset) => (
      <Passage
        key={index}
        index={index}
        position={from + offset}
        row={rows.get(index)}
        mark={marks.get(index)}
        heading={heading(from + offset)}
        selected={selected.has(index)}
      />
    ));
  }

  const at = rank(view, active);
  const isNear = first <= at && at < end;
  return (
    <section
      ref={scroller}
      id="grid"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows move through its lines, as in the grid
      tabIndex={0}
      className={classes.reading}
      aria-label={script("script")}
      onScroll={onScroll}
      onKeyDown={(event) => event.target === event.currentTarget && handleListKey(event, view, PAGE_ROWS)}
    >
      <div style={{ height: above }} />
      <div ref={block}>
        {passages(first, Math.min(at, end))}
        {/* One editor serves every line and outlives scrolling, so that no keystroke falls between two of them. */}
        <div
          className={isNear ? classes.open : classes.away}
          data-index={isNear ? active : undefined}
          data-selected={selected.has(active)}
          onInput={reveal}
        >
          <Heading text={heading(at)} />
          <EditorPane inPlace />
        </div>
        {passages(Math.max(view[at] === active ? at + 1 : at, first), end)}
      </div>
      <div style={{ height: below }} />
    </section>
  );
}
