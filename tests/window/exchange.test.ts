import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { copyOf, exported, OLD_PROJECT_ZIP } from "./copies";
import { test } from "./fixture";
import { put } from "./lines";

test("a file with a conflict is previewed, resolved, imported and undone", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010000": "перший", "msg:1010001": "другий", "msg:1010002": "третій" });
  put(desk, project, { "msg:1010005": "шостий", "msg:1010006": "сьомий" });
  const file = join(project, "..", "second-pass.csv");
  const theirs = exported(desk, project)
    .replace("другий", '"Усі ліхтарі горіли, а на борту не було ні душі."')
    .replace("третій", "Маро? Ти тут?")
    .replace("шостий,draft", '"Вона нікуди без нього не ходить.\nНавіть улітку.",review')
    .replace("сьомий", "#NAME?");
  writeFileSync(file, theirs);
  put(desk, project, {
    "msg:1010000": "Останній пором прибув опівночі.",
    "msg:1010001": "Усі лампи горіли, а на борту нікого не було.",
    "msg:1010005": "Вона ніде без нього не буває.\nНавіть у серпні.",
  });
  const before = exported(desk, project);

  const app = await desk.open(project);
  await app.click("Exchange");
  await app.sees("Choose a file");
  expect(await app.unnamedControls()).toEqual([]);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.screenshotEveryLook("exchange");
  await app.fill("Path to import", file);
  await app.click("Preview");
  await app.sees("Changed since: 1");
  await app.sees("нікого не було");
  await app.sees("не було ні душі");
  expect(exported(desk, project)).toBe(before);

  await app.click("Rejected");
  await app.sees("The cell reads #NAME?");
  await app.screenshotEveryLook("exchange-rejected");
  await app.click("Left out");
  await app.sees("Someone who had seen it has changed it since.", "tr:has-text('перший')");
  await app.sees("It has no translation");
  await app.screenshotEveryLook("exchange-left-out");
  await app.click("To apply");
  await app.sees("Маро? Ти тут?");
  await app.screenshotEveryLook("exchange-changes");
  await app.click("Conflicts");
  await app.click("Theirs");
  await app.sees("Undecided: 1. They will wait in the project");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("exchange-conflicts");

  await app.click("Import 2 changes");
  await app.sees("Imported 2 changes from second-pass.csv");
  await app.control("1 conflict");
  await app.screenshotEveryLook("exchange-imported");
  const after = exported(desk, project);
  for (const text of ["прибув опівночі", "ні душі", "Маро? Ти тут?", "у серпні", "сьомий"])
    expect(after).toContain(text);

  await app.click("Undo this import");
  await app.sees("The import is undone");
  await expect.poll(() => app.page.locator("header [aria-label$=conflict]").count()).toBe(0);
  expect(exported(desk, project)).toBe(before);
});

test("a teammate's renamed file names each side's author, and its conflict can be left for later", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const [his, file] = [copyOf(desk, project, "taras"), join(desk.folder, "project (1).sqlite")];
  desk.nameAuthor("Taras");
  put(desk, his, { "msg:1010002": "Маро, ти тут?" });
  cpSync(join(his, "project.sqlite"), file);
  desk.nameAuthor("Olena");
  put(desk, project, { "msg:1010002": "Маро? Це ти?" });

  const app = await desk.open(project);
  await app.click("Exchange");
  await app.click("Choose a file");
  const extensions = expect.arrayContaining(["sqlite", "zip", "sovawork"]);
  expect(await app.system.pick(file)).toMatchObject({ picker: { extensions } });
  await app.sees("Olena", "label:has-text('Це ти?')");
  await app.sees("Taras", "label:has-text('ти тут?')");
  expect(await app.page.locator("label time").count()).toBe(2);
  await app.click("Take all theirs");
  await app.click("Decide later");
  await app.click("Import");
  await app.click("Conflicts left for later: 1");
  await app.sees("Маро, ти тут?", "[data-side='1']");
  expect(exported(desk, project)).toContain("Маро? Це ти?");
});

test("a zipped project and a backup are dropped and imported", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, copyOf(desk, project, "taras"), { "msg:1020010": "Тоді ходімо додому." });
  const backups = join(desk.folder, ".local/share/Sova/backups");
  const backup = readdirSync(backups, { recursive: true, encoding: "utf8" }).find((it) => it.endsWith(".sovawork"));

  const app = await desk.open(project);
  await app.click("Exchange");
  await app.sees("Drop a file");
  await app.system.drop(join(backups, backup ?? ""));
  await app.click("Import 1 change");
  await app.sees("Imported 1 change");
  await app.system.drop(OLD_PROJECT_ZIP);
  await app.sees("To apply");
  await app.screenshot("exchange-zip");
  await app.click("Import");
  await app.sees("from format-1-missing.zip");
  const lines = exported(desk, project);
  expect(lines).toContain("Тоді ходімо додому.");
  expect(lines.match(/,(draft|review|approved),/g)?.length).toBeGreaterThan(4);
});

test("a refused file says why, and a file that changed after its preview is previewed again", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const file = join(project, "..", "lines.csv");
  writeFileSync(file, Buffer.from("id,translation\nmsg:1010000,\xd2\xe0\xea\n", "latin1"));
  const app = await desk.open(project);
  await app.click("Exchange");
  await app.fill("Path to import", file);
  await app.press("Enter");
  await app.sees("Windows-1251");

  writeFileSync(file, "id,translation\nmsg:1010000,Спершу\n");
  await app.click("Preview");
  await app.sees("Спершу");
  writeFileSync(file, "id,translation\nmsg:1010000,Згодом\n");
  await app.click("Import 1 change");
  await app.sees("has changed since the preview");
  await app.sees("Згодом");
  expect(exported(desk, project)).not.toMatch(/Спершу|Згодом/);
});

test("an export holds the lines that the filter in Lines finds", async ({ desk }) => {
  const app = await desk.open(desk.sample("goodlife").project);
  await app.fill("Search", "marrow");
  await app.click("Exchange");
  await app.click("PO");
  await app.click("Filter in Lines · 4");
  await app.click("Export…");
  const file = join(desk.folder, "marrow.po");
  expect(await app.system.pick(file)).toMatchObject({ title: "Export", picker: { kind: "save", extensions: ["po"] } });
  await app.sees("Saved marrow.po");
  expect(readFileSync(file, "utf8").match(/^msgid "[^"].*/gm)).toEqual(
    Array(4).fill(expect.stringContaining("marrow")),
  );
});

test("long work shows its progress, and Cancel stops it with no error", async ({ desk }) => {
  // Reading a pipe lasts until the test writes to it.
  const pipe = join(desk.folder, "slow.csv");
  execFileSync("mkfifo", [pipe]);
  const app = await desk.open(desk.sample("missing").project);
  await app.click("Exchange");
  await app.fill("Path to import", pipe);
  await app.press("Enter");
  await app.sees(`Reading ${pipe}`, "[role=dialog]");
  await app.screenshot("task");
  await app.click("Cancel");
  await app.sees("Stopping…");
  await writeFile(pipe, "id,translation\nmsg:1010000,Запізно\n");

  await expect.poll(() => app.text("[role=dialog]")).toBe("");
  expect(await app.text("main h1")).toBe("Exchange");
  expect(await app.text("[role=alert]")).toBe("");
});

test("a table with unclear columns opens the picker, and what is not read is named", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const file = join(project, "..", "team.csv");
  const rows = ["Рядок;Було;Перша спроба;Остаточно;Хто", "msg:1010006;Wait!;Стій!;Зачекай!;Олена"];
  writeFileSync(file, [...rows, "msg:1010009;It was only an owl.;Сова.;То була лише сова.;Тарас"].join("\n"));
  const app = await desk.open(project);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.click("Exchange");
  await app.fill("Path to import", file);
  await app.press("Enter");
  await app.sees("To read this table, choose its translation");
  await app.page.getByLabel("Перша спроба").selectOption("Translation");
  await app.sees("This table will be read");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("exchange-columns");
  await app.click("Preview");
  await app.sees("Стій!");

  await app.click("Columns");
  await app.page.getByLabel("Остаточно").selectOption("Translation");
  await app.click("Preview");
  await app.sees("Columns that were not read: Було, Перша спроба, Хто.");
  await app.screenshotEveryLook("exchange-notices");
  await app.click("Import 4 changes");
  await app.sees("Imported 4 changes");
  expect(exported(desk, project)).toContain("Зачекай!");
});

test("a file is marked as a machine's, and then yields to a person's text", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010002": "Маро? Ти тут?" });
  const file = join(project, "..", "machine.csv");
  writeFileSync(file, "Key,Ukrainian\nmsg:1010002,Мара? Ти є там?\nmsg:1010009,Це була тільки сова.\n");
  const app = await desk.open(project);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.click("Exchange");
  await app.fill("Path to import", file);
  await app.press("Enter");
  await app.sees("Undecided: 1");
  await app.page.getByLabel("Made by a machine").click();
  await app.sees("Machine drafts: 1 · Already translated by a person: 1");
  await app.screenshotEveryLook("exchange-machine");
  await app.click("Import 1 change");
  await app.sees("Imported 1 change");
  expect(exported(desk, project)).toMatch(/Ти тут\?,draft.*тільки сова\.,machine/s);
});
