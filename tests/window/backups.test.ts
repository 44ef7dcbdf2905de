import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { DIALOG, exported, screenshotDialog, TOAST } from "./copies";
import { test } from "./fixture";
import type { Desk } from "./harness";
import { EDITOR, put } from "./lines";

const GRID = "[role=grid]";

function backupsFolder(desk: Desk): string {
  return join(desk.folder, ".local/share/Sova/backups");
}

/** Oldest first. */
function backupFiles(desk: Desk): string[] {
  const all = readdirSync(backupsFolder(desk), { recursive: true, encoding: "utf8" });
  return all
    .filter((file) => file.endsWith(".sovawork"))
    .map((file) => join(backupsFolder(desk), file))
    .sort();
}

/** A project with a backup after each of these translations of its first line. */
function edited(desk: Desk, ...texts: string[]): string {
  const { project } = desk.sample("missing");
  for (const text of texts) put(desk, project, { "msg:1010000": text });
  return project;
}

function damage(project: string): void {
  writeFileSync(join(project, "project.sqlite"), "not a project any more");
}

test("backups are listed by day, and going back to one is undone like any edit", async ({ desk }) => {
  const project = edited(desk, "Перший пором", "Другий пором", "Останній пором");
  const [oldest = ""] = backupFiles(desk);
  renameSync(oldest, oldest.replace(/_\d{4}-\d\d-\d\dT\d\d/, "_2026-03-08T12"));
  const app = await desk.open(project);
  await app.click("Exchange");
  await screenshotDialog(app, "backups", (language) =>
    app.click(language === "en" ? "Backups" : "Резервні копії").then(() => app.find(DIALOG)),
  );
  await app.sees("reaches them at the next sync", DIALOG);
  expect(await app.page.locator("[aria-label=Day] input").count()).toBe(2);
  expect(await app.page.locator("[aria-label=Time] input").count()).toBe(2);
  expect(await app.unnamedControls()).toEqual([]);
  await app.press("Enter", "Down");
  await app.sees("2026", "[aria-label=Day] :has(:checked)");
  await app.press("Tab", "Space", "Enter");
  await app.sees("The project is as it was on Mar", TOAST);
  expect(exported(desk, project)).toContain("Перший пором");

  await app.click("Lines");
  await app.sees("Перший пором", EDITOR);
  await app.press("Ctrl+z");
  await app.sees("Останній пором", EDITOR);
  await app.sees("Undone: going back to a backup", TOAST);
});

test("going back to a backup from before an update goes back to that build", async ({ desk }) => {
  const project = edited(desk, "Останній пором");
  const file = join(desk.folder, "missing-game/TheMISSING_Data/resources.assets");
  writeFileSync(file, readFileSync(file, "latin1").replace("midnight", "daybreak"), "latin1");
  desk.sova("update", project);
  const app = await desk.open(project);
  await app.sees("daybreak", GRID);
  await app.press("Ctrl+k");
  await app.type("backup");
  await app.press("Enter");
  await app.find("[aria-label=Time]");
  await app.page.locator("[aria-label=Time] label").last().click();
  await app.click("Go back to this backup");
  await app.sees("midnight", GRID);
  await app.control("The game has changed");
});

test("a damaged project is recovered, though it was moved, and an unreadable backup is named", async ({ desk }) => {
  const moved = join(desk.folder, "moved");
  renameSync(edited(desk, "Перший пором", "Другий пором", "Останній пором"), moved);
  damage(moved);
  const second = backupFiles(desk)[1] ?? "";
  const bytes = readFileSync(second);
  writeFileSync(second, bytes.fill(0, bytes.length - 40, bytes.length - 20));

  const app = await desk.open(moved);
  await app.sees("is damaged");
  await app.click("Recover from the backup");
  await app.sees("Some backups could not be read", DIALOG);
  await app.sees(second.slice(dirname(second).length + 1), DIALOG);
  await app.screenshot("recovered-partly");
  await app.press("Enter");
  await app.sees("Останній пором", GRID);
});

test("Home offers projects that are gone, and a damaged one is asked about when it could be either", async ({
  desk,
}) => {
  const [kept, dropped] = [edited(desk, "Останній пором"), desk.sample("goodlife").project];
  put(desk, dropped, { "loc:2fbc593564db792e": "Ви, мабуть, фотограф." });
  const moved = join(desk.folder, "moved");
  renameSync(dropped, moved);
  damage(moved);
  rmSync(kept, { recursive: true });

  const app = await desk.open();
  await app.sees("Recover missing-uk");
  await app.sees("Recover goodlife-uk");
  expect(await app.unnamedControls()).toEqual([]);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.screenshotEveryLook("home-lost");
  await app.system.drop(moved);
  await app.click("Recover from the backup");
  await app.sees("Which project was this?", DIALOG);
  await app.screenshot("recover-which");
  await app.page.locator(DIALOG).getByText("goodlife-uk", { exact: true }).click();
  await app.sees("Ви, мабуть, фотограф.", GRID);

  await app.click("Home");
  await app.click("Recover missing-uk");
  await app.sees("Останній пором", GRID);
  await app.sees(kept, TOAST);
  await app.click("Home");
  await app.sees("moved");
  await expect.poll(() => app.text("main")).not.toContain("Recover");
});

test("a project that is gone on purpose is dismissed for good, and its backups stay", async ({ desk }) => {
  rmSync(edited(desk, "Останній пором"), { recursive: true });
  const app = await desk.open();
  await app.click("Stop offering missing-uk");
  await expect.poll(() => app.text("main")).not.toContain("missing-uk");
  await app.crash();

  const again = await desk.open();
  await again.sees("No projects yet");
  await again.screenshot("home-dismissed");
  expect(await again.text("main")).not.toContain("missing-uk");
  expect(backupFiles(desk)).toHaveLength(1);
});

test("an older file that was put back gets the newer work, and opening says so", async ({ desk }) => {
  const project = edited(desk, "Перший пором");
  const [file, older] = [join(project, "project.sqlite"), join(desk.folder, "older.sqlite")];
  cpSync(file, older);
  put(desk, project, { "msg:1010000": "Останній пором", "msg:1010002": "Маро?" });
  cpSync(older, file);

  const app = await desk.open(project);
  await app.sees("Changes brought back: 2", DIALOG);
  await app.screenshot("regained");
  await app.press("Enter");
  await app.sees("Останній пором", EDITOR);
});

test("a project that cannot be backed up opens, and says so", async ({ desk }) => {
  const project = edited(desk, "Останній пором");
  rmSync(backupsFolder(desk), { recursive: true });
  writeFileSync(backupsFolder(desk), "");

  const app = await desk.open(project);
  await app.sees("Останній пором", GRID);
  await app.sees("This project could not be backed up");
  await app.screenshot("no-backup");
});
