import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { expect } from "vitest";
import type { App } from "./app";
import { copyOf, DIALOG, exported, messageIds, OLD_PROJECT_ZIP, screenshotDialog, TOAST } from "./copies";
import { test } from "./fixture";
import type { Desk } from "./harness";
import { isAt, lists, openRow, put, row } from "./lines";

const GRID = "[role=grid]";

function reword(game: string): void {
  const file = join(game, "TheMISSING_Data/resources.assets");
  const stock = readFileSync(file);
  stock.write("daybreak", stock.indexOf("midnight"));
  writeFileSync(file, stock);
}

/** A sample whose first two scripts, of 23 messages, are not scripts. */
function demo(desk: Desk): string {
  const game = join(desk.folder, "demo");
  desk.sova("sample", "missing", game);
  const file = join(game, "TheMISSING_Data/resources.assets");
  writeFileSync(file, readFileSync(file, "latin1").replace(/msg(010[12]en)/g, "old$1"), "latin1");
  return game;
}

async function openUpdate(app: App, language: "en" | "uk" = "en"): Promise<void> {
  await app.press("Ctrl+k");
  await app.type(language === "en" ? "Follow a game update" : "Перейти на нову збірку");
  await app.press("Enter");
  await app.find(`${DIALOG} form`);
}

test("a game update is noticed, followed, undone from its toast, and redone", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  put(desk, project, { "msg:1010000": ["Останній пором", "approved"], "msg:1010002": "Маро?" });
  reword(game);

  const app = await desk.open(project);
  await app.click("The game has changed");
  await app.sees("\n1\n\nSource changed, back to draft");
  await app.screenshot("update");
  await app.click("Update");
  await app.sees("daybreak", GRID);
  await app.screenshot("updated");
  await app.page.locator(TOAST).getByText("Undo").click();
  await app.sees("midnight", GRID);
  await app.control("The game has changed");
  expect(exported(desk, project)).toContain("Останній пором,approved");

  await app.press("Ctrl+y");
  await app.sees("daybreak", GRID);
  await app.press("Ctrl+z");
  await app.sees("midnight", GRID);
  await app.click("The game has changed");
  await app.click("Update");
  await app.click("Show changed lines");
  await lists(app, 1);
  await app.sees("midnight", "aside");
  await app.screenshot("outdated");
  expect(await app.text()).not.toContain("The game has changed");
});

test("an update that sets much aside says so and takes no Enter, and the work comes back", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  put(desk, project, Object.fromEntries(messageIds(desk, project).map((id) => [id, `переклад ${id}`])));
  const [before, smaller] = [exported(desk, project), demo(desk)];
  const app = await desk.open(project);
  await openRow(app, "msg:1010001");
  await screenshotDialog(app, "update-aside", async (language) => {
    await openUpdate(app, language);
    await app.fill(language === "en" ? "The game’s folder" : "Тека гри", smaller);
    await app.find(`${DIALOG} [role=alert]`);
  });
  await app.sees("This would set aside 23 of your 38 translations", DIALOG);
  await app.sees("23\n\nWaiting for their lines", DIALOG);
  await app.press("Enter", "Enter");
  await app.click("Update anyway");
  await app.sees("Translations that wait for their lines: 23", TOAST);
  expect(app.system.calls.filter(({ command }) => command === "update")).toHaveLength(1);
  await isAt(app, "msg:6010000");

  // The line stays in the editor though its place changes, and what was typed since is kept.
  await app.fill("Translation", "не спиш?");
  await (await app.find(`${row("msg:6010003")} [data-toggle]`)).click();
  await openUpdate(app);
  await app.fill("The game’s folder", game);
  await app.sees("23\n\nBack with their lines", DIALOG);
  await app.screenshot("update-returning");
  await app.click("Undo the last update");
  await app.sees("Undone: a game update", TOAST);
  await lists(app, 57);
  await isAt(app, "msg:6010003");
  await app.sees("не спиш?", row("msg:6010000"));
  expect(await app.page.locator(`${GRID} [aria-selected=true]`).count()).toBe(0);
  const withoutBases = (csv: string): string => csv.replace(/,\w-[0-9a-f]{8}-[^,\n]*/g, "");
  expect(withoutBases(exported(desk, project))).toBe(withoutBases(before).replace("переклад msg:6010000", "не спиш?"));
});

test("a teammate's build is previewed and followed without its game", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const [team, his, hisGame] = [join(desk.folder, "team"), join(desk.folder, "taras"), join(desk.folder, "his-game")];
  put(desk, project, { "msg:1010000": "Останній пором" });
  desk.sova("sync", project, team);
  desk.sova("join", team, his);
  desk.sova("sample", "missing", hisGame);
  reword(hisGame);
  desk.sova("update", his, "--game", hisGame);
  desk.sova("sync", his);
  desk.sova("sync", project);

  const app = await desk.open(project);
  await app.control("The team has another build");
  await screenshotDialog(app, "update-team", (language) => openUpdate(app, language));
  await app.sees("\n1\n\nSource changed, back to draft", DIALOG);
  expect(exported(desk, project)).toContain("midnight");
  await app.click("Update");
  await app.sees("daybreak", GRID);
  await expect.poll(() => app.text("header")).not.toContain("The team has another build");
});

test("work that is imported for lines which this build lacks is listed, and waits for them", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const his = copyOf(desk, project, "taras");
  put(desk, his, { "msg:1010002": "Маро?" });
  desk.sova("update", project, "--game", demo(desk));

  const app = await desk.open(project);
  await app.click("Exchange");
  await app.fill("Path to import", his);
  await app.press("Enter");
  await app.sees("Waiting for their lines: 1");
  await app.sees("kept until the line returns", "tr:has-text('Маро?')");
  await app.click("Import");
  await app.click("Game update");
  await app.fill("The game’s folder", game);
  await app.sees("\n1\n\nBack with their lines", DIALOG);
  await app.press("Enter");
  await app.sees("Translations that came back: 1", TOAST);
  expect(exported(desk, project)).toContain("Are you there?,Маро?");
});

test("a project of 0.1.0 says that its work is kept, and an update joins it", async ({ desk }) => {
  const [project, game] = [join(desk.folder, "old"), join(desk.folder, "game")];
  const zip = readFileSync(OLD_PROJECT_ZIP);
  mkdirSync(project);
  const onlyEntry = zip.subarray(30 + zip.readUInt16LE(26) + zip.readUInt16LE(28));
  writeFileSync(join(project, "project.sqlite"), inflateRawSync(onlyEntry));
  desk.sova("sample", "missing", game);

  const app = await desk.open(project);
  await app.sees("All your work is kept", DIALOG);
  await app.screenshot("fragments");
  await app.click("Later");
  await app.click("Join the messages");
  await app.click("Cancel");
  await app.click("Home");
  await app.click("old");
  await app.sees("All your work is kept", DIALOG);
  await app.press("Enter");
  await app.fill("The game’s folder", game);
  await app.sees("4\n\nTranslations kept", DIALOG);
  await app.screenshot("fragments-join");
  await app.press("Enter");
  await app.sees("The messages are whole now", TOAST);
  await app.sees("Her coat was on the wheel", row("msg:1010004"));
  await app.sees("still warm", row("msg:1010004"));
  expect(await app.text(TOAST)).not.toContain("Undo");
  await expect.poll(() => app.text("header")).not.toContain("Join the messages");
});
