// Which rows of a long list are in view. Browsers cap an element's height (Chromium at about 33 million device
// pixels), so past MAX_HEIGHT one pixel of the scroll bar stands for more than one pixel of the list.

import { TEXT_SIZES, usePreferences } from "../shared/preferences";

export const MAX_HEIGHT = 11_000_000;
const OVERSCAN = 6;

export interface RowWindow {
  first: number;
  /** One past the last row to draw. */
  end: number;
  /** Row `n` is drawn at `n * rowHeight() - lift` within the scrolled element. */
  lift: number;
}

/** Room for two lines of text. */
export function rowHeight(): number {
  return Math.round((38 * usePreferences.getState().textSize) / TEXT_SIZES.usual);
}

export function scrollHeight(count: number): number {
  return Math.min(count * rowHeight(), MAX_HEIGHT);
}

function scale(count: number, viewport: number): number {
  return count * rowHeight() > MAX_HEIGHT ? (count * rowHeight() - viewport) / (MAX_HEIGHT - viewport) : 1;
}

export function rowWindow(count: number, viewport: number, scrollTop: number): RowWindow {
  const top = Math.round(scrollTop * scale(count, viewport));
  return {
    first: Math.max(0, Math.floor(top / rowHeight()) - OVERSCAN),
    end: Math.min(count, Math.ceil((top + viewport) / rowHeight()) + OVERSCAN),
    lift: top - Math.round(scrollTop),
  };
}

/** Where to scroll so that a row shows: not at all if it does, by little if it is near, else to centre it. */
export function scrollTopFor(row: number, count: number, viewport: number, scrollTop: number): number {
  const ratio = scale(count, viewport);
  const top = scrollTop * ratio;
  // One more row stays in view on either side, since translators read ahead.
  const highest = (row - 1) * rowHeight();
  const lowest = (row + 2) * rowHeight() - viewport;
  const nearest = Math.min(Math.max(top, lowest), highest);
  const wanted = Math.abs(nearest - top) > viewport ? (highest + lowest) / 2 : nearest;
  return Math.max(0, wanted / ratio);
}

/** How many of the ascending `view` come before `index`: its position if it is there. */
export function rank(view: Uint32Array, index: number): number {
  let [low, high] = [0, view.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((view[middle] ?? index) < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function includes(view: Uint32Array, index: number): boolean {
  return view[rank(view, index)] === index;
}

export function inserted(view: Uint32Array, position: number, index: number): Uint32Array {
  const longer = new Uint32Array(view.length + 1);
  longer.set(view.subarray(0, position));
  longer[position] = index;
  longer.set(view.subarray(position), position + 1);
  return longer;
}

/** Where to scroll so that the same rows show after `rows` more have come above them. */
export function scrolledBy(rows: number, count: number, viewport: number, scrollTop: number): number {
  return scrollTop + (rows * rowHeight()) / scale(count, viewport);
}

/** Ascending indexes as runs, each from its first to one past its last. A million lines in a row are one pair. */
export function runsOf(view: Iterable<number>): [number, number][] {
  const runs: [number, number][] = [];
  for (const index of view) {
    const last = runs.at(-1);
    if (last?.[1] === index) last[1]++;
    else runs.push([index, index + 1]);
  }
  return runs;
}
