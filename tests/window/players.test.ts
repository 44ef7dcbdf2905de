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
  await team.click("Patch only");
  await team.system.pick(join(desk.folder, "ua"));
  await team.click("Apply the dialogue fix");
  await team.click("Continue");
  await team.sees("ends in .sova");
  await team.click("Patch only");
  await team.system.pick(patch);
  await team.sees("The release is ready");
  await team.sees("The dialogue fix is off");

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

test("the next release shows what players gain and lose, and asks before a loss", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010000": "Останній пором", "msg:1010001": "Він уже пішов" });
  desk.sova("dialog-fix", project, "on");
  desk.sova("release", project, join(desk.folder, "1.sova"), "--name", "Сова", "--version", "1.0", "--credits", "Гурт");
  put(desk, project, { "msg:1010001": "Він уже відплив", "msg:1010002": "Шкода" });

  const app = await desk.open(project);
  await app.fill("Translation", "");
  await app.click("Publish");
  await app.sees("Since Сова 1.0");
  for (const text of ["Added: 1", "Changed: 1", "Lost: 1", "Its translation was cleared"]) await app.sees(text);
  await app.fill("What is new", "Вичитано пролог.");
  await app.page.getByText("Останній пором").click();
  await app.sees("msg:1010000");
  await app.click("Publish");
  await app.sees("Lost: 1");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshot("publish");

  const archive = join(desk.folder, "ua.zip");
  await app.page.getByText("Make the release").dblclick();
  await app.click("Release anyway");
  await app.system.pick(archive);
  await app.sees("Since Сова 1.1");
  await app.sees("Вичитано пролог.", "article");
  expect(readFileSync(archive).includes("ua/translation.sova")).toBe(true);
  await app.screenshot("publish-done");

  await app.click("Approved lines only");
  await app.sees("Lost: 2");
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.look({ language: "uk", theme: "dark" });
  await app.screenshot("publish.uk");
});
