import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";
import type { Desk } from "./harness";
import { put } from "./lines";

function exported(desk: Desk, project: string): string {
  const file = join(project, "..", "now.csv");
  desk.sova("export", project, file);
  return readFileSync(file, "utf8");
}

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
  await app.screenshotEveryLook("exchange");
  await app.fill("Path to import", file);
  await app.click("Preview");
  await app.sees("Older than your work: 1");
  await app.sees("нікого не було");
  await app.sees("не було ні душі");
  expect(exported(desk, project)).toBe(before);

  await app.click("Rejected");
  await app.sees("The cell reads #NAME?");
  await app.screenshotEveryLook("exchange-rejected");
  await app.click("To apply");
  await app.sees("Маро? Ти тут?");
  await app.screenshotEveryLook("exchange-changes");
  await app.click("Conflicts");
  await app.click("Theirs");
  await app.sees("Undecided: 1");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("exchange-conflicts");

  await app.click("Import 2 changes");
  await app.sees("Imported 2 changes from second-pass.csv");
  await app.screenshotEveryLook("exchange-imported");
  const after = exported(desk, project);
  for (const text of ["прибув опівночі", "ні душі", "Маро? Ти тут?", "у серпні", "сьомий"])
    expect(after).toContain(text);

  await app.click("Undo this import");
  await app.sees("The import is undone");
  expect(exported(desk, project)).toBe(before);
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
