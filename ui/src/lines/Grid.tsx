import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { usePreferences } from "../shared/preferences";
import { useRead } from "../shared/queries";
import look from "../shared/rows.module.css";
import { common } from "../shared/strings";
import classes from "./Grid.module.css";
import { GridRow } from "./GridRow";
import { handleListKey, pick } from "./picking";
import { activePosition, reloadRows, useLines } from "./store";
import { t } from "./strings";
import { rank, rowHeight, rowWindow, scrolledBy, scrollHeight, scrollTopFor } from "./windowing";

/** Rows are fetched a page either side of those in view. */
const PAGE = 40;

export function Grid({ view }: { view: Uint32Array }): ReactNode {
  const rows = useLines((lines) => lines.rows);
  const active = useLines((lines) => lines.active?.index);
  const selected = useLines((lines) => lines.selected);
  const reveals = useLines((lines) => lines.reveals);
  const textSize = usePreferences((preferences) => preferences.textSize);
  const drift = useLines((lines) => lines.drift);
  const marks = new Map(useRead("marks", [[...rows.keys()]], { keepPrevious: true }).data);
  const scroller = useRef<HTMLDivElement>(null);
  const [{ first, end, lift }, setShown] = useState(() => rowWindow(view.length, 0, 0));

  function measure(): void {
    if (scroller.current === null) return;
    const now = rowWindow(view.length, scroller.current.clientHeight, scroller.current.scrollTop);
    setShown((was) => (was.first === now.first && was.end === now.end && was.lift === now.lift ? was : now));
  }

  // Read while rendering, since a list that has grown shorter is scrolled by the browser before any effect.
  const scrolled = useRef({ drift, top: 0 });
  if (scrolled.current.drift !== drift) scrolled.current.top = scroller.current?.scrollTop ?? 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: scrolls only when a sync has moved the active line
  useLayoutEffect(() => {
    const [element, before] = [scroller.current, scrolled.current];
    if (element === null || before.drift === drift) return;
    element.scrollTop = scrolledBy(drift - before.drift, view.length, element.clientHeight, before.top);
    before.drift = drift;
    measure();
  }, [drift]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: scrolls on request only, never as rows arrive
  useLayoutEffect(() => {
    const element = scroller.current;
    if (element)
      element.scrollTop = scrollTopFor(activePosition(), view.length, element.clientHeight, element.scrollTop);
    measure();
  }, [reveals, textSize]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `measure` changes only with the view's length
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [view.length]);

  const [firstPage, lastPage] = [Math.floor(first / PAGE), Math.floor(end / PAGE)];
  useEffect(
    () => reloadRows({ first: Math.max(0, firstPage - 1) * PAGE, end: Math.min(view.length, (lastPage + 2) * PAGE) }),
    [firstPage, lastPage, view],
  );

  return (
    <div
      id="grid"
      role="grid"
      tabIndex={0}
      className={`${look.table} ${classes.grid}`}
      style={{ "--row": `${rowHeight()}px` } as CSSProperties}
      aria-label={t("grid")}
      aria-multiselectable
      aria-rowcount={view.length + 1}
      aria-activedescendant={active === undefined ? undefined : `row-${rank(view, active)}`}
      onKeyDown={(event) =>
        handleListKey(event, view, Math.floor((scroller.current?.clientHeight ?? 0) / rowHeight()) - 1)
      }
    >
      <div role="row" aria-rowindex={1} className={`${look.head} ${classes.head}`}>
        <div role="columnheader" aria-label={t("state")} />
        <div role="columnheader">{t("number")}</div>
        <div role="columnheader">{common("source")}</div>
        <div role="columnheader">{common("translation")}</div>
        <div role="columnheader" aria-label={t("marks")} />
      </div>
      <div ref={scroller} role="rowgroup" tabIndex={-1} className={look.scroller} onScroll={measure}>
        <div className={look.rows} style={{ height: scrollHeight(view.length) }}>
          {[...view.subarray(first, end)].map((index, offset) => (
            <GridRow
              // biome-ignore lint/suspicious/noArrayIndexKey: by position, so that a new search fills the same elements
              key={first + offset}
              row={rows.get(index)}
              mark={marks.get(index)}
              position={first + offset}
              top={(first + offset) * rowHeight() - lift}
              active={index === active}
              selected={selected.has(index)}
              onPick={pick}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
