import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";
import { put } from "./lines";

const QUESTION = "Does this game already hold a translation?";

function assetsOf(game: string): string {
  return join(game, "TheMISSING_Data/resources.assets");
}

/** Changes one word beside a backup, as either another tool or a new build might have. */
function reword(game: string, word: string): void {
  const bytes = readFileSync(assetsOf(game));
  writeFileSync(`${assetsOf(game)}.bak`, bytes);
  bytes.write(word, bytes.indexOf("midnight"));
  writeFileSync(assetsOf(game), bytes);
}

test("a game in doubt is asked about with samples, and the answer can be taken back", async ({ desk }) => {
  const game = join(desk.folder, "game");
  desk.sova("sample", "missing", game);
  reword(game, "polnocka");

  const app = await desk.open();
  await app.system.drop(game, () => app.sees("Drop"));
  await app.click("Create project");
  await app.sees(QUESTION);
  await app.sees("polnocka", "[aria-label='In the game now']");
  await app.sees("midnight", "[aria-label='In the game now']");
  await app.press("Enter");
  await app.sees("Continue", "[role=dialog] button:disabled");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("question");
  await app.click("It is a translation");
  await app.click("Continue");
  await app.sees("midnight", "[role=grid]");
  await app.sees("polnocka", "[role=grid]");

  await app.click("Patched by another tool");
  await app.sees("may already hold a translation");
  await app.screenshot("question-in-update");
  await app.click("Look and answer");
  await app.sees("verifying the game’s files in Steam");
  await app.screenshot("question-original");
  await app.click("It is the original game");
  await app.click("Continue");
  await app.sees("Translations kept");
  await app.click("Update");
  await expect.poll(() => app.text()).not.toContain("Patched by another tool");
  expect(existsSync(`${assetsOf(game)}.bak.other-tool-1`)).toBe(true);
});

test("a game's project is offered, and a second one asks before it replaces the first", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  put(desk, project, { "msg:1010000": "Останній пором" });
  desk.sova("pack", project);
  const isPacked = (): boolean => readFileSync(assetsOf(game)).includes("Останній пором");

  const app = await desk.open();
  await app.system.drop(game, () => app.sees("Drop"));
  await app.sees("% translated", "[role=dialog]");
  await app.screenshot("existing-project");
  await app.press("Enter");
  await app.sees("Останній пором", "[role=grid]");

  await app.click("Home");
  await app.sees("Recent projects");
  await app.system.drop(game, () => app.sees("Drop"));
  await app.click("Start another project");
  await app.click("Create project");
  await app.click("Pack into game");
  await app.click("Pack");
  await app.sees("Останній пором", "[aria-label='In the game now']");
  await app.screenshot("question-replace");
  await app.press("Enter");
  await app.click("Cancel");
  expect(isPacked()).toBe(true);

  await app.click("Pack into game");
  await app.sees("Replace the translation in the game?");
  await (await app.find("[role=dialog] button[type=submit]")).click();
  await app.sees("Packed into the game");
  expect(isPacked()).toBe(false);
});

test("a player whose game is in doubt answers, and installs", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010001": "Хто там?" });
  const [patch, game] = [join(desk.folder, "ua.sova"), join(desk.folder, "player")];
  desk.sova("release", project, patch);
  desk.sova("sample", "missing", game);
  reword(game, "daybreak");

  const app = await desk.open(patch);
  await app.fill("The game’s folder", game);
  await app.click("Look and answer");
  await app.sees(QUESTION);
  await app.press("Escape");
  await app.click("Look and answer");
  await app.click("It is a translation");
  await app.press("Enter");
  await app.click("Look and answer");
  await app.click("It is the original game");
  await app.click("Continue");
  await app.sees("Lines translated");
  await app.click("Install");
  await app.sees("is installed");
  expect(readFileSync(assetsOf(game)).includes("Хто там?")).toBe(true);
});
