import { expect, test } from "vitest";
import { rank, rowHeight, rowWindow, scrollHeight, scrollTopFor } from "./windowing";

const VIEWPORT = 400;

test.each([5, 28_000, 280_000, 1_000_000])("every row of %i can be scrolled wholly into view", (count) => {
  for (const row of [0, 1, Math.floor(count / 3), count - 2, count - 1]) {
    const end = Math.max(0, scrollHeight(count) - VIEWPORT);
    const scrollTop = Math.min(Math.round(scrollTopFor(row, count, VIEWPORT, end / 2)), end);
    const shown = rowWindow(count, VIEWPORT, scrollTop);
    const y = row * rowHeight() - shown.lift - scrollTop;
    expect(row).toBeGreaterThanOrEqual(shown.first);
    expect(row).toBeLessThan(shown.end);
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + rowHeight()).toBeLessThanOrEqual(VIEWPORT);
    expect(shown.end - shown.first).toBeLessThan(30);
  }
});

test("a million rows stay under the browser's height limit at 300% scaling", () => {
  expect(scrollHeight(1_000_000) * 3).toBeLessThan(2 ** 25);
});

test("a row that is in view does not move the list", () => {
  expect(scrollTopFor(105, 28_000, VIEWPORT, 100 * rowHeight())).toBe(100 * rowHeight());
});

test("rank finds a line, or where it would be", () => {
  const view = Uint32Array.of(2, 5, 9);
  expect([0, 2, 3, 9, 10].map((index) => rank(view, index))).toEqual([0, 0, 1, 2, 3]);
});
