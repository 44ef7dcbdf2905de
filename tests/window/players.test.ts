import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";
import { put } from "./lines";

function assetsOf(game: string) {
  return join(game, "TheMISSING_Data/resources.assets");
}

test("a team makes a patch, and a player opens it, installs it and removes it", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010000": "Останній пором", "dll:TheMISSING.Save.Flags::OnKey+0x00": "ключ" });
  const [patch, game] = [join(desk.folder, "ua.sova"), join(desk.folder, "player")];
  desk.sova("sample", "missing", game);
  const stock = readFileSync(assetsOf(game));
  const dll = join(game, "TheMISSING_Data/Managed/Assembly-CSharp.dll");
  const stockCode = readFileSync(dll);

  const team = await desk.open(project);
  await team.click("Exchange");
  await team.click("Share with players");
  await team.fill("Name", "Сова <b>UA</b>");
  await team.fill("Credits", "Переклад: спільнота");
  await team.fill("Save as", join(desk.folder, "ua"));
  await team.click("Make the patch");
  await team.click("Apply the dialogue fix");
  await team.click("Continue");
  await team.sees("ends in .sova");
  await team.fill("Save as", patch);
  await team.screenshot("release");
  await team.click("Make the patch");
  await team.sees("The patch is ready");
  await team.sees("The dialogue fix is off");
  await team.screenshot("released");

  const player = await desk.open(patch);
  await player.sees("Сова <b>UA</b> 1.0");
  await player.fill("The game’s folder", game);
  await player.sees("strings in the game’s code");
  await player.screenshot("install");
  // Mantine's list draws a scroll bar of its own when it needs one, so the system's must take no room.
  const list = await player.find("[role=dialog] .mantine-ScrollArea-viewport:has(input)");
  expect(await list.evaluate((it: HTMLElement) => it.offsetWidth - it.clientWidth)).toBe(0);
  expect(await player.unnamedControls()).toEqual([]);
  await player.click("Install");
  await player.sees("is installed");
  expect(readFileSync(assetsOf(game)).includes("Останній пором")).toBe(true);
  expect(readFileSync(dll).equals(stockCode)).toBe(true);

  await player.click("Install a translation");
  await player.fill("The game’s folder", game);
  await player.click("Remove the translation");
  await player.sees("original files again");
  expect(readFileSync(assetsOf(game)).equals(stock)).toBe(true);
});
