import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { copyOf, DIALOG, exported, messageIds, screenshotDialog, TOAST } from "./copies";
import { test } from "./fixture";
import type { Desk } from "./harness";
import { EDITOR, isAt, openRow, put, row } from "./lines";
import type { SampleGame } from "./scratch";

const [FERRY, LAMPS, WAIT] = ["msg:1010000", "msg:1010001", "msg:1010006"];
const PANEL = "aside [aria-label=Conflict]";
const MARK = "[aria-label='In conflict']";

/** Olena's project, once she has merged in Taras's copy. Each has done their `work` unseen by the other. */
function crossed(
  desk: Desk,
  work: (project: string, hers: boolean) => void,
  sample: SampleGame = "missing",
): { game: string; project: string } {
  const { game, project } = desk.sample(sample);
  const his = copyOf(desk, project, "taras");
  desk.nameAuthor("Taras");
  work(his, false);
  desk.nameAuthor("Olena");
  work(project, true);
  desk.sova("import", project, his);
  return { game, project };
}

function threeLines(desk: Desk): { game: string; project: string } {
  return crossed(desk, (project, hers) =>
    put(desk, project, {
      [FERRY]: hers ? "Останній пором прибув опівночі." : ["Останній пором прийшов опівночі.", "approved"],
      [LAMPS]: hers ? "Усі лампи горіли, а на борту нікого не було." : "Усі ліхтарі горіли, а на борту ні душі.",
      [WAIT]: hers ? "Стій!" : "Зачекай!",
    }),
  );
}

test("a conflict is marked, shown beside the editor, and settled with a side or a third text", async ({ desk }) => {
  const { project } = threeLines(desk);
  const app = await desk.open(project);
  await app.find(`${row(FERRY)} ${MARK}`);
  await app.sees("Olena", `${PANEL} [data-side='0']`);
  await app.sees("In use", `${PANEL} [data-side='0']`);
  await app.sees("Taras", `${PANEL} [data-side='1']`);
  await app.sees("From import.csv", `${PANEL} [data-side='1']`);
  await app.sees("Approved", `${PANEL} [data-side='1']`);
  await expect.poll(() => app.text(`${PANEL} mark`)).toBe("прибув\nприйшов");
  expect(await app.page.locator(`${PANEL} time`).count()).toBe(2);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshot("conflict-wide");
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.screenshotEveryLook("conflict");

  await app.click("Keep this: Taras", { clickCount: 2 });
  await app.sees("прийшов", EDITOR);
  await app.control("4 conflicts");
  expect(await app.page.locator(`${row(FERRY)} ${MARK}`).count()).toBe(0);
  expect(exported(desk, project)).toContain("прийшов опівночі.,approved");
  await app.press("Ctrl+z");
  await app.sees("прибув", EDITOR);
  await app.control("5 conflicts");

  await openRow(app, LAMPS);
  await screenshotDialog(app, "conflict-third", async (language) => {
    await app.sees("ліхтарі", "aside");
    await app.click(language === "en" ? "Write another" : "Написати інший");
  });
  await app.click("Start from this: Taras");
  await app.type(" Тиша.");
  await app.press("Ctrl+Enter");
  await app.sees("ні душі. Тиша.", EDITOR);
  await app.control("4 conflicts");

  // Its two repeats are linked to it.
  await openRow(app, WAIT);
  await app.sees("Зачекай!", PANEL);
  await app.click("Keep this: Olena");
  await app.control("1 conflict");
  expect(exported(desk, project).match(/Стій!/g)).toHaveLength(3);
});

test("typing in a line that is in conflict changes this copy's side and settles nothing", async ({ desk }) => {
  const app = await desk.open(threeLines(desk).project);
  await app.sees("прийшов", PANEL);
  await app.fill("Translation", "Пором запізнився.");
  await app.sees("Пором запізнився.", `${PANEL} [data-side='0']`);
  await app.sees("прийшов", `${PANEL} [data-side='1']`);
  await app.control("5 conflicts");

  const release = app.system.hold("save_text");
  await app.type(" Знову.");
  await app.click("Keep this: Olena");
  release();
  await app.control("4 conflicts");
  expect(await app.text(EDITOR)).toBe("Пором запізнився. Знову.");
});

test("the list words every kind of record, and leads to its line", async ({ desk }) => {
  const { project } = crossed(desk, (project, hers) => {
    put(desk, project, { [LAMPS]: hers ? "Усі лампи горіли." : "Усі ліхтарі горіли." });
    const terms = join(desk.folder, "terms.csv");
    writeFileSync(terms, `term,translation\nferry,${hers ? "пором" : "паром"}\n`);
    desk.sova("import", project, terms);
    desk.sova("dialog-fix", project, hers ? "on" : "off");
    desk.sova("autofit", project, ...(hers ? ["--mode", "ratio", "--padding", "1.3"] : ["--mode", "measured"]));
  });
  const app = await desk.open(project);
  await app.click("4 conflicts");
  await app.sees("пором", "[aria-label='Glossary term'] [data-side='0']");
  await app.sees("Ratio, padding ×1.3", "[aria-label='Auto-fit'] [data-side='0']");
  await app.sees("Off", "[aria-label='Dialogue fix'] [data-side='1']");
  expect(await app.text("main")).not.toMatch(/true|false|scaleHeight/);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshot("conflicts-wide");
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.screenshotEveryLook("conflicts");

  await (await app.find("[aria-label='Auto-fit'] [data-side='1'] button")).click();
  await app.control("3 conflicts");
  expect(desk.sova("autofit", project, "--dry-run")).toMatch(/measured/i);
  await app.click(LAMPS);
  await isAt(app, LAMPS);
  await app.sees("ліхтарі", PANEL);
});

test("a glyph that two people tuned is named by its letter", async ({ desk }) => {
  const tune = (project: string, hers: boolean): string =>
    desk.sova("glyphs", "set", project, "e", "--advance", hers ? "17" : "21");
  const app = await desk.open(crossed(desk, tune, "goodlife").project);
  await app.click("1 conflict");
  await app.sees("“e” in ChiaroStd-B", "[aria-label=Glyph]");
  await app.sees("17 wide", "[data-side='0']");
  await app.sees("21 wide", "[data-side='1']");
});

test("a comment that one resolves and another removes is a conflict, told in those words", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const app = await desk.open(project);
  await app.find(EDITOR);
  await app.press("Ctrl+m");
  await app.type("Перевірити тон");
  await app.press("Enter");
  await app.control("Mark as resolved");
  const his = copyOf(desk, project, "taras");
  await app.click("Mark as resolved");

  const other = await desk.open(his);
  await other.click("Comments");
  await other.click("Remove the comment");
  await other.sees("No comments on this line");
  await other.click("Exchange");
  await other.fill("Path to import", project);
  await other.press("Enter");
  await other.click("Import");
  await other.click("1 conflict");
  await other.sees("Removed", "[data-side='0']");
  await other.sees("Перевірити тон (marked as resolved)", "[data-side='1']");
});

test("many conflicts are paged, settled from the keyboard or all at once, and that is undone", async ({ desk }) => {
  const { project } = crossed(desk, (project, hers) => {
    const texts = messageIds(desk, project).map((id) => [id, hers ? "моє" : "його"]);
    put(desk, project, Object.fromEntries(texts));
  });
  const app = await desk.open(project);
  await app.click("38 conflicts");
  await app.sees("1–25 of 38");
  await (await app.control("Keep this: Olena")).focus();
  for (const left of [37, 36]) {
    await app.press("Enter");
    await app.sees(`1–25 of ${left}`);
  }
  await app.click("Page 2");
  await app.sees("26–36 of 36");

  await screenshotDialog(app, "conflicts-all", (language) =>
    app.click(language === "en" ? "Settle all" : "Вирішити всі").then(() => app.find(DIALOG)),
  );
  await app.press("Enter");
  await app.click("The one by Taras");
  await app.click("Settle 36 conflicts");
  await app.sees("No conflicts");
  expect(await app.page.locator("header [aria-label$=conflicts]").count()).toBe(0);
  expect(exported(desk, project).match(/його/g)).toHaveLength(36);
  await app.screenshot("conflicts-none");

  await app.page.locator(TOAST).getByText("Undo").click();
  await app.sees("1–25 of 36");
  expect(exported(desk, project)).not.toContain("його");
});

test("a pack and a release use this copy's side, and say so", async ({ desk }) => {
  const { game, project } = threeLines(desk);
  desk.sova("dialog-fix", project, "on");
  const app = await desk.open(project);
  await app.click("Pack into game");
  await app.sees("5 conflicts are open. This copy’s versions are used.", TOAST);
  await app.screenshot("conflicts-pack");
  const packed = readFileSync(join(game, "TheMISSING_Data/resources.assets"));
  expect([packed.includes("прибув"), packed.includes("прийшов")]).toEqual([true, false]);

  await app.click("Publish");
  await app.sees("5 conflicts are open", "main");
  await app.page.locator("main").getByText("Show conflicts").click();
  await app.sees("Conflicts", "main h1");
});
