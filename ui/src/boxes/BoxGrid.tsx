import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { BoxPage, BoxRow, BoxSize, FitSummary } from "../bindings";
import { LongTable } from "../shared/LongTable";
import { common } from "../shared/strings";
import classes from "./Boxes.module.css";
import { SizeCell } from "./SizeCell";
import { sizeText, t } from "./strings";

interface BoxGridProps {
  page: BoxPage;
  summary: FitSummary;
  active: BoxRow | undefined;
  onNeed: (first: number) => void;
  onPick: (row: BoxRow) => void;
}

function Texts({ row }: { row: BoxRow }): ReactNode {
  return (
    <>
      <div className={row.text === null ? classes.quiet : classes.text}>{row.text ?? common("untranslated")}</div>
      <div className={classes.note}>{row.source}</div>
    </>
  );
}

function Proposed({ row, stock }: { row: BoxRow; stock: BoxSize | undefined }): ReactNode {
  // An untranslated line needs another size only in a replaced font.
  const asStock = row.proposed.width === stock?.width && row.proposed.height === stock.height;
  if (row.text === null && asStock) return <span className={classes.quiet}>—</span>;
  return (
    <>
      <div className={row.fits ? undefined : classes.warning}>
        {sizeText(row.proposed)}
        {!row.fits && <TriangleAlert size={13} role="img" aria-label={t("unfit")} className={classes.sign} />}
      </div>
      <div className={classes.note}>{t(row.measured ? "measured" : "estimated")}</div>
    </>
  );
}

export function BoxGrid({ page, summary, active, onNeed, onPick }: BoxGridProps): ReactNode {
  // The English slot leads, with what its text needs beside it. Nothing is proposed for the others.
  const english = summary.slot;
  const others = [...summary.calibration.agreeing.keys()].filter((slot) => slot !== english);
  return (
    <LongTable
      label={t("title")}
      columns={`56px minmax(0, 1fr) 132px 92px ${"122px ".repeat(others.length)}`}
      headings={[
        t("box"),
        t("text"),
        <span key="english" className={classes.english}>
          {t("englishSlot", { slot: english })}
        </span>,
        t("proposed"),
        ...others.map((slot) => t("slot", { slot })),
      ]}
      rowHeight={46}
      page={page}
      onNeed={onNeed}
      rowKey={(row) => `${row.line} ${row.msgEnum}`}
      rowProps={(row) => ({
        "aria-current": row.msgEnum === active?.msgEnum,
        onClick: () => onPick(row),
        onFocus: () => onPick(row),
      })}
      cells={(row) => [
        <div key="name" className={classes.note}>
          {row.msgEnum}
        </div>,
        <Texts key="texts" row={row} />,
        <SizeCell key={english} row={row} slot={english} />,
        <Proposed key="proposed" row={row} stock={row.slots[english]?.stock} />,
        ...others.map((slot) => <SizeCell key={slot} row={row} slot={slot} />),
      ]}
    />
  );
}
