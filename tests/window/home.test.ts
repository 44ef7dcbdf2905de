import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";
import { put } from "./lines";

test("one click opens a sample game, and Home then lists it with its progress", async ({ desk }) => {
  const app = await desk.open();
  await app.sees("No projects yet");
  await app.click("Sample like THE MISSING");
  await app.fill("Translation", "Привіт");
  await app.click("Home");
  await app.sees("THE MISSING sample");
  await expect.poll(() => app.text()).toMatch(/[1-9]\d*% translated/);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("home");
});

test("a game that Steam has is offered, becomes a project, and is launched through Steam", async ({ desk }) => {
  const steam = join(desk.folder, ".local/share/Steam");
  const game = join(steam, "steamapps/common/The MISSING");
  desk.sova("sample", "missing", game);
  writeFileSync(join(steam, "steamapps/libraryfolders.vdf"), `"libraryfolders" { "0" { "path" "${steam}" } }`);
  writeFileSync(
    join(steam, "steamapps/appmanifest_842910.acf"),
    '"AppState" { "appid" "842910" "installdir" "The MISSING" }',
  );
  desk.standIn("xdg-open", 'echo "$1" > "$HOME/opened"');

  const app = await desk.open();
  await app.sees(game);
  await app.screenshot("home-steam");
  await app.click("THE MISSING");
  await app.click("Create project");
  await app.click("Launch");
  await expect.poll(() => readFileSync(join(desk.folder, "opened"), "utf8")).toBe("steam://rungameid/842910\n");
  await app.find("[role=status].mantine-Notification-root");
  await app.screenshot("launch");

  await app.click("Home");
  await app.click("Sample like The Good Life");
  await app.click("Launch");
  await app.sees("no program to start", "[role=alert]");
});

test("a dropped patch opens its dialog, which takes the game's folder from a second drop", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const patch = join(desk.folder, "Переклад 1.SOVA");
  put(desk, project, { "msg:1010000": "Останній пором" });
  desk.sova("release", project, patch);

  const app = await desk.open();
  await app.system.drop(patch, async () => {
    await app.sees("Drop");
    await app.screenshot("drop");
  });
  await app.sees("1 line", "[role=dialog]");
  await app.system.drop(game, () => app.sees("Drop a .sova file, or the game’s folder"));
  await app.click("Install");
  await app.sees("is installed");
  expect(readFileSync(join(game, "TheMISSING_Data/resources.assets")).includes("Останній пором")).toBe(true);
  expect(await app.text("[role=dialog]")).toBe("");

  await app.system.drop(project, () => app.sees("Drop"));
  await app.sees("Останній пором", "[role=grid]");
});
