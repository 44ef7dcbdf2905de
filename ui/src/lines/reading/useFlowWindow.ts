// A list of any length whose rows are as high as their text. Only the rows around those in view exist, between two
// blanks that stand for the rest, so nothing here grows with the list.
import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { MAX_HEIGHT, rank } from "../windowing";

const PAGE = 20;
const USUAL_HEIGHT = 56;
/** So much of the next row stays in view, since a reader looks ahead. */
const MARGIN = 64;

interface FlowWindow {
  scroller: RefObject<HTMLDivElement | null>;
  /** Its children are the rows, each with its line's index in `data-index`. */
  block: RefObject<HTMLDivElement | null>;
  first: number;
  end: number;
  /** The heights of the blanks. */
  above: number;
  below: number;
  onScroll: () => void;
}

function rowsIn(block: HTMLElement | null): Map<number, HTMLElement> {
  const rows = block?.querySelectorAll<HTMLElement>(":scope > [data-index]") ?? [];
  return new Map([...rows].map((row) => [Number(row.dataset.index), row]));
}

/** Scrolls to the line `active` whenever `reveals` changes. */
export function useFlowWindow(view: Uint32Array, active: number, reveals: number): FlowWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const block = useRef<HTMLDivElement>(null);
  // A line's index, which holds when a sync moves it in the view.
  const [around, setAround] = useState(active);
  const [revealed, setRevealed] = useState(reveals);
  /** Where each row was when last laid out, and what is still to be scrolled to. */
  const laid = useRef<{ tops: Map<number, number>; goal: number | "active" | null }>({
    tops: new Map(),
    goal: "active",
  });

  const pageOf = (index: number): number => Math.floor(Math.min(rank(view, index), view.length - 1) / PAGE);
  const page = pageOf(around);
  const [first, end] = [Math.max(0, page - 1) * PAGE, Math.min(view.length, (page + 3) * PAGE)];
  const unit = Math.min(USUAL_HEIGHT, MAX_HEIGHT / view.length);
  if (revealed !== reveals) {
    setRevealed(reveals);
    laid.current.goal = "active";
    if (Math.abs(pageOf(active) - page) > 1) setAround(active);
  }

  /** Keeps what the reader is looking at in its place while rows come, go and change their height. */
  function settle(): void {
    const [element, rows, { tops, goal }] = [scroller.current, rowsIn(block.current), laid.current];
    if (element === null) return;
    const target = rows.get(goal === "active" ? active : (goal ?? -1));
    const [top, height] = [element.scrollTop, element.clientHeight];
    const kept = [...tops].filter(([index]) => rows.has(index));
    const [held, was = 0] =
      kept.find(([index]) => rows.get(index) === target) ?? kept.find(([, it]) => it >= top) ?? [];
    let wanted = top + ((rows.get(held ?? -1)?.offsetTop ?? was) - was);
    if (target && goal === "active") {
      const margin = Math.max(0, Math.min(MARGIN, (height - target.offsetHeight) / 2));
      const [highest, lowest] = [target.offsetTop - margin, target.offsetTop + target.offsetHeight + margin - height];
      const isFar = held === undefined || wanted > highest + height || wanted < lowest - height;
      wanted = Math.min(isFar ? (highest + lowest) / 2 : Math.max(wanted, lowest), highest);
    } else if (target) wanted = goal === view.at(-1) ? element.scrollHeight : target.offsetTop;
    if (Math.abs(wanted - top) >= 1) element.scrollTop = wanted;
    // Rows that are still on their way will have another height.
    const isWaiting = block.current?.querySelector("[aria-busy=true]");
    laid.current = { tops: new Map([...rows].map(([at, row]) => [at, row.offsetTop])), goal: isWaiting ? goal : null };
    scrolledTo.current = element.scrollTop;
  }
  const scrolledTo = useRef(0);
  useLayoutEffect(settle);
  const onResize = useEffectEvent(settle);
  useEffect(() => {
    const observer = new ResizeObserver(() => onResize());
    if (block.current) observer.observe(block.current);
    return () => observer.disconnect();
  }, []);

  function onScroll(): void {
    const [element, rows] = [scroller.current, block.current];
    if (element === null || rows === null) return;
    const [top, range] = [element.scrollTop, element.scrollHeight - element.clientHeight];
    if (top !== scrolledTo.current) laid.current.goal = null;
    const seen = [...rowsIn(rows)].find(([, row]) => row.offsetTop + row.offsetHeight > top);
    let index = seen?.[0];
    if (index === undefined || top + element.clientHeight < rows.offsetTop) {
      // The scroll bar has been dragged into a blank.
      index = view[Math.round((top / range) * (view.length - 1))] ?? 0;
      laid.current = { tops: new Map(), goal: index };
    }
    if (pageOf(index) !== page) setAround(index);
  }

  return { scroller, block, first, end, above: first * unit, below: (view.length - end) * unit, onScroll };
}
