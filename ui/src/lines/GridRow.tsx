import { Bookmark, ClockAlert, Image, MessageSquare, OctagonX, Split, SquareCheck, TriangleAlert } from "lucide-react";
import { type MouseEvent, memo, type ReactNode } from "react";
import type { Mark, Row } from "../bindings";
import { t as conflicts } from "../conflicts/strings";
import look from "../shared/rows.module.css";
import { StateIcon } from "../shared/StateIcon";
import classes from "./Grid.module.css";
import { Marked } from "./Marked";
import { SpeakerName } from "./script/Speaker";
import { t as script } from "./script/strings";
import { t as speech } from "./speech/strings";
import { t } from "./strings";

interface GridRowProps {
  /** Absent while it is on its way. */
  row: Row | undefined;
  mark: Mark | undefined;
  position: number;
  top: number;
  active: boolean;
  selected: boolean;
  onPick: (event: MouseEvent, position: number) => void;
}

export function Flags({ row, mark }: { row: Row; mark: Mark | undefined }): ReactNode {
  return (
    <>
      {row.repeats.length > 1 && (
        <span className={look.uses} title={speech("linked", { count: row.repeats.length })}>
          ×{row.repeats.length}
        </span>
      )}
      {row.screenshots.length > 0 && <Image size={13} role="img" aria-label={script("hasScreenshot")} />}
      {mark && mark.comments > 0 && <MessageSquare size={13} role="img" aria-label={t("hasComments")} />}
      {row.outdated !== null && (
        <ClockAlert size={14} color="var(--sova-warning)" role="img" aria-label={t("outdated")} />
      )}
      {row.bookmark && (
        <Bookmark size={13} fill="currentColor" color="var(--sova-accent)" role="img" aria-label={t("bookmarked")} />
      )}
      {row.conflicted && (
        <Split size={14} color="var(--sova-warning)" role="img" aria-label={conflicts("inConflict")} />
      )}
      {mark?.problem && !mark.blocks && (
        <TriangleAlert size={14} color="var(--sova-warning)" role="img" aria-label={t("hasWarning")} />
      )}
      {mark?.blocks && <OctagonX size={14} color="var(--sova-error)" role="img" aria-label={t("blocksPack")} />}
    </>
  );
}

export const GridRow = memo(function GridRow({
  row,
  mark,
  position,
  top,
  active,
  selected,
  onPick,
}: GridRowProps): ReactNode {
  return (
    <div
      role="row"
      id={`row-${position}`}
      className={`${look.row} ${classes.row}`}
      style={{ top }}
      aria-rowindex={position + 2}
      aria-selected={selected}
      aria-current={active}
      aria-busy={row === undefined}
      data-id={row?.id}
      onMouseDown={(event) => onPick(event, position)}
    >
      {row && (
        <>
          <div role="gridcell" className={classes.state} data-toggle>
            {selected ? <SquareCheck size={15} color="var(--sova-accent)" /> : <StateIcon state={row.state} />}
          </div>
          <div role="gridcell" className={classes.id}>
            {row.index + 1}
            {row.speaker ? <SpeakerName speaker={row.speaker} /> : <bdi>{row.context?.key}</bdi>}
          </div>
          <div role="gridcell" className={`${classes.text} ${row.counted ? "" : classes.quiet}`}>
            <Marked text={row.source} tags={row.sourceTags} brief />
          </div>
          <div role="gridcell" className={classes.text}>
            {row.translation === "" && <i className={classes.quiet}>{t("emptyOnPurpose")}</i>}
            {row.translation && <Marked text={row.translation} tags={row.translationTags} brief />}
          </div>
          <div role="gridcell" className={classes.flags}>
            <Flags row={row} mark={mark} />
          </div>
        </>
      )}
    </div>
  );
});
