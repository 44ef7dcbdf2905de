import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";
import type { Desk } from "./harness";
import { lists, put } from "./lines";

const HOSTILE = "<img src=x onerror=document.title='run'> ";

/** THE MISSING's sample with eight translations: three approved, one in review, and some slips. */
function workedOn(desk: Desk): { game: string; project: string } {
  const sample = desk.sample("missing");
  put(desk, sample.project, {
    "msg:1010000": ["Останній пором прибув опівночі.", "approved"],
    "msg:1010001": ["Усі лампи горіли,  а на борту нікого.", "approved"],
    "msg:1010002": ["Маро? Ти тут?", "approved"],
    "msg:1010004": ["Її пальто висіло на штурвалі, ще тепле.", "review"],
    "msg:1010007": [HOSTILE, "draft"],
    "msg:1020000": ["На маяку 221 сходинка.", "draft"],
    "msg:1020001": ["Ми лічили їх,  коли нам було дев’ять.", "draft"],
    "msg:10010004": ["Знайдено ключів", "draft"],
  });
  return sample;
}

test("the dashboard's figures lead to their lines, and need no game", async ({ desk }) => {
  const { game, project } = workedOn(desk);
  const app = await desk.open(project);
  const follow = async (figure: string, count: number, shown: string): Promise<void> => {
    await app.click(figure);
    await lists(app, count);
    await app.sees(shown, "[role=grid]");
    await app.click("Dashboard");
  };
  await app.click("Dashboard");
  await app.sees("Nothing is packed yet");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("dashboard");

  await follow("Approved, Lines: 3", 3, "Маро? Ти тут?");
  await follow("Doubled spaces: 2", 2, "Ми лічили їх");
  await follow("Lines that block a pack: 2", 2, "Знайдено ключів");
  await follow("msg0102en, Translated: 2", 2, "221 сходинка");
  await app.click("Show as a table");
  await (await app.find('[aria-label="Progress over time"] td button')).click();
  await lists(app, 8);

  rmSync(game, { recursive: true });
  const again = await desk.open(project);
  await again.click("Dashboard");
  await again.sees("The game is not on this computer");
  await app.click("Dashboard");
  const cards = 'main section:not([aria-label="In the game"], [aria-label="Progress over time"])';
  await expect.poll(() => app.text(cards)).toBe(await again.text(cards));
});

test("a browser shows the report with the figures of status, and users' text stays text", async ({ desk }) => {
  const { project } = workedOn(desk);
  const report = join(desk.folder, "звіт.html");
  desk.sova("report", project, report);
  const { lines, words } = JSON.parse(desk.sova("status", project, "--json"));

  const browser = await desk.browse(report);
  await browser.sees(`Lines: 8 of ${lines.total}`, "#translated");
  await browser.sees(`Words: ${words.approved} of ${words.total}`, "#approved");
  await browser.click("Spaces at the edges");
  await browser.sees(HOSTILE.trim(), "#problems");
  expect(await browser.page.locator("img, script, link, [src], [href]").count()).toBe(0);
  expect(await browser.page.title()).toContain("Translation report");
  await browser.screenshot("report");
});
