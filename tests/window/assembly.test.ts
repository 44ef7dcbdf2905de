import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { App } from "./app";
import { test } from "./fixture";
import { EDITOR, lists } from "./lines";

const FIX = "[role=dialog]";

function assemblyOf(game: string): Buffer {
  return readFileSync(join(game, "TheMISSING_Data/Managed/Assembly-CSharp.dll"));
}

async function seesFix(app: App, state: string): Promise<void> {
  await app.click("Dialogue fix");
  await expect.poll(async () => (await app.text(FIX)).split(state).length - 1).toBe(3);
  await app.press("Escape");
}

test("text in the game's code and the dialogue fix go through pack and restore", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const stock = assemblyOf(game);
  const app = await desk.open(project);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.click("Assembly-CSharp");
  await lists(app, 17);
  await app.sees("Фантастична");
  await app.screenshot("assembly-lines");
  await app.press("Ctrl+1");
  await app.sees("Фантастична", EDITOR);
  await app.click("Boxes");
  await app.screenshotEveryLook("boxes-small");
  await app.click("Dialogue fix: off");
  await app.click("Apply the dialogue fix");
  await app.sees("Takes effect at the next pack", FIX);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshot("dialogue-fix");
  await app.press("Escape");

  await app.click("Pack into game");
  await app.sees("Packed into the game");
  await seesFix(app, "In the game");
  expect(assemblyOf(game).includes(Buffer.from("Фантастична", "utf16le"))).toBe(true);

  await app.click("Restore");
  await app.find("[role=dialog] button[type=submit]");
  await app.press("Enter");
  await app.sees("original files again");
  await seesFix(app, "Not in the game");
  expect(assemblyOf(game).equals(stock)).toBe(true);
});

test("any other text in the code is found by a search, and can be translated after a warning", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const app = await desk.open(project);
  await app.fill("Search", "could not be read");
  await app.click("1 line not for translation");
  await lists(app, 1);
  await app.fill("Translation", "Не вдалося прочитати збереження.");
  await app.sees("may be a path or a key");
  await app.find("[data-saving=saved]");

  desk.sova("pack", project);
  expect(assemblyOf(game).includes(Buffer.from("Не вдалося прочитати збереження.", "utf16le"))).toBe(true);
});

test("the first pack offers the fix, ticked, and asks only once", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const stock = assemblyOf(game);
  const app = await desk.open(project);
  await app.click("Boxes");
  await app.click("Pack into game");
  await app.click("Cancel");
  await app.click("Pack into game");
  expect(await (await app.control("Apply the dialogue fix")).isChecked()).toBe(true);
  expect(assemblyOf(game).equals(stock)).toBe(true);
  await app.screenshot("assembly-offer");
  await app.click("Pack");
  await app.sees("Packed into the game");
  await seesFix(app, "In the game");

  await app.click("Dialogue fix: on");
  await app.click("Apply the dialogue fix");
  await app.sees("Takes effect at the next pack", FIX);
  await app.press("Escape");
  await app.click("Pack into game");
  await app.sees("The dialogue fix is off");
  await seesFix(app, "Not in the game");
  expect(assemblyOf(game).equals(stock)).toBe(true);
});
