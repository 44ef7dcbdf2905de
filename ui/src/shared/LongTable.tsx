// A table of any length, of which only the rows in view exist. Its cells may hold fields.

import { useVirtualizer } from "@tanstack/react-virtual";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import classes from "./LongTable.module.css";
import look from "./rows.module.css";

/** A table asks for the page in view and one on either side. */
const PAGE = 50;
export const ROWS_FETCHED = 3 * PAGE;

interface LongTableProps<Item> {
  label: string;
  /** As for `grid-template-columns`. */
  columns: string;
  headings: ReactNode[];
  rowHeight: number;
  /** `rows` are those from `first` on, of `total` in all. */
  page: { total: number; first: number; rows: Item[] };
  /** Asks for `ROWS_FETCHED` rows from this one on. */
  onNeed?: (first: number) => void;
  /** A row to keep in view. */
  reveal?: number;
  rowKey: (item: Item) => string;
  rowProps?: (item: Item) => ComponentProps<"div">;
  cells: (item: Item) => ReactNode[];
}

/** Up and Down go to the same field of the next row, as in a spreadsheet. */
function moveBetweenRows(event: KeyboardEvent): void {
  const field = event.target as HTMLElement;
  const row = field.closest("[role=row]");
  const next = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling }[event.key];
  if (!row || !next || !(field instanceof HTMLInputElement) || event.altKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const target = next.querySelectorAll("input")[[...row.querySelectorAll("input")].indexOf(field)];
  target?.focus({ preventScroll: true });
  target?.select();
  next.scrollIntoView({ block: "nearest" });
}

function Cells({ role, cells }: { role: "cell" | "columnheader"; cells: ReactNode[] }): ReactNode {
  return cells.map((cell, column) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a column's place is its identity
    <div key={column} role={role}>
      {cell}
    </div>
  ));
}

export function LongTable<Item>(props: LongTableProps<Item>): ReactNode {
  const { label, columns, headings, rowHeight, page, onNeed, reveal, rowKey, rowProps, cells } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: page.total,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 4,
  });
  const shown = virtualizer.getVirtualItems();
  const needed = Math.max(0, Math.floor((shown[0]?.index ?? 0) / PAGE) - 1) * PAGE;
  useEffect(() => onNeed?.(needed), [needed, onNeed]);
  useEffect(() => {
    if (reveal !== undefined) virtualizer.scrollToIndex(reveal);
  }, [reveal, virtualizer]);

  return (
    <div role="table" aria-label={label} aria-rowcount={page.total + 1} className={`${look.table} ${classes.table}`}>
      <div role="row" aria-rowindex={1} className={look.head} style={{ gridTemplateColumns: columns }}>
        <Cells role="columnheader" cells={headings} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll rows with no fields */}
      <div ref={scroller} role="rowgroup" tabIndex={0} className={look.scroller} onKeyDown={moveBetweenRows}>
        <div className={look.rows} style={{ height: virtualizer.getTotalSize() }}>
          {shown.map(({ index, start }) => {
            const item = page.rows[index - page.first];
            if (item === undefined) return null;
            const style = { top: start, height: rowHeight, gridTemplateColumns: columns };
            return (
              <div
                key={rowKey(item)}
                role="row"
                aria-rowindex={index + 2}
                className={look.row}
                style={style}
                {...rowProps?.(item)}
              >
                <Cells role="cell" cells={cells(item)} />
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
