import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";

const FIX = "section[aria-label='Dialogue fix']";

function assemblyOf(game: string): Buffer {
  return readFileSync(join(game, "TheMISSING_Data/Managed/Assembly-CSharp.dll"));
}

test("literals and the dialogue fix go through pack and restore", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const stock = assemblyOf(game);
  const app = await desk.open(project);
  await app.click("Assembly");
  await app.sees("17 lines");
  await app.click("Use “Фантастична”");
  await app.fill("Translation of Good", "Добряча");
  await app.click("Dialogue fix");
  await app.sees("Takes effect at the next pack", FIX);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("assembly");

  await app.click("Pack into game");
  await app.sees("Applied", FIX);
  expect((await app.text(FIX)).match(/Applied/g)).toHaveLength(3);
  for (const text of ["Фантастична", "Добряча"])
    expect(assemblyOf(game).includes(Buffer.from(text, "utf16le"))).toBe(true);

  await app.click("Restore");
  await app.find("[role=dialog] button[type=submit]");
  await app.press("Enter");
  await app.sees("Stock", FIX);
  expect(assemblyOf(game).equals(stock)).toBe(true);
});

test("the switch shows every literal, and any can be translated", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const app = await desk.open(project);
  await app.click("Assembly");
  await app.fill("Search literals", "could not be read");
  await app.click("Search all literals");
  await app.fill("Translation of The save file", "Не вдалося прочитати збереження.");
  await app.fill("Search literals", "");
  await app.sees("23 lines");
  await app.screenshot("assembly-all");
  await app.click("All literals");
  await app.sees("18 lines");

  desk.sova("pack", project);
  expect(assemblyOf(game).includes(Buffer.from("Не вдалося прочитати збереження.", "utf16le"))).toBe(true);
});

test("the first pack offers the fix, ticked, and asks only once", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const stock = assemblyOf(game);
  const app = await desk.open(project);
  await app.click("Assembly");
  await app.click("Pack into game");
  await app.click("Cancel");
  await app.click("Pack into game");
  expect(await (await app.control("Apply the dialogue fix")).isChecked()).toBe(true);
  expect(assemblyOf(game).equals(stock)).toBe(true);
  await app.screenshot("assembly-offer");
  await app.click("Pack");
  await app.sees("Applied", FIX);

  await app.click("Dialogue fix");
  await app.sees("Takes effect at the next pack", FIX);
  await app.click("Pack into game");
  await app.sees("Stock", FIX);
  expect(assemblyOf(game).equals(stock)).toBe(true);
});
