import { join } from "node:path";
import type { Browser } from "playwright-core";
import { expect, test as plainTest } from "vitest";
import { launchChromium } from "./chromium";
import { Desk } from "./harness";
import { ROOT } from "./scratch";

/** A test with a `desk` of its own, cleared afterwards whatever happened. A fault in one of its windows fails it. */
export const test = plainTest.extend<{ chromium: Browser; desk: Desk }>({
  chromium: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  desk: async ({ chromium, task }, use) => {
    const desk = await Desk.start(chromium);
    await use(desk);
    try {
      const last = desk.windows.findLast(({ page }) => !page.isClosed());
      const path = join(ROOT, "screenshots/failed", `${task.name.replace(/\W+/g, "-")}.png`);
      if (task.result?.state === "fail") await last?.page.screenshot({ path });
    } finally {
      await desk.clear();
    }
    expect(desk.windows.flatMap(({ system }) => system.faults)).toEqual([]);
  },
});
