import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";
import type { Scratch } from "./scratch";

const DETAILS = "aside[aria-label='The chosen source']";
const WHERE = "section[aria-label='Where it is']";

/** The sample, with words that Sova cannot tell from keys, an item that is also a key, and a broken file. */
function makeGame(desk: Scratch, name = "game"): { game: string; file: string } {
  const game = join(desk.folder, name);
  desk.sova("sample", "unity", game);
  const file = join(game, "Lighthouse_Data/StreamingAssets/island.json");
  const things = [
    { title: "Lantern", weather: "Fog", needsKey: "Lantern" },
    { title: "Rowing Boat", weather: "Gale", needsKey: "Oar" },
  ];
  writeFileSync(file, JSON.stringify({ things }));
  writeFileSync(join(file, "../tides.json"), '{"high": "06:10",\n"low" "12:25"}');
  return { game, file };
}

function makeProject(desk: Scratch): { project: string; file: string } {
  const [{ game, file }, project] = [makeGame(desk), join(desk.folder, "project")];
  desk.sova("init", project, "--game", game);
  return { project, file };
}

test("sources show what is on and why, and a switch is one step of undo", async ({ desk }) => {
  const app = await desk.open(makeProject(desk).project);
  await app.click("Sources");
  await app.sees("labels on the screen");
  await (await app.find("summary")).click();
  await app.sees("tides.json: it is damaged at line 2");
  await app.page.getByText("things[].title", { exact: false }).first().click();
  await app.find(`${DETAILS} [aria-label='Also a name or a key in the game']`);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("sources");

  await app.fill("Filter by name", "strings.csv:English");
  await app.sees("Rusty Key", DETAILS);
  const english = await app.find("[role=table] input");
  await english.press("Space");
  await app.sees("Turned off: 6 lines");
  await app.sees("Turned off by a translator", DETAILS);
  await app.press("Ctrl+z");
  await app.sees("Undone: a change of sources");
  await expect.poll(() => english.isChecked()).toBe(true);

  await app.fill("Filter by name", "strings.csv");
  await app.click("Turn these on");
  await app.sees("Turned on: 12 lines");
  await app.sees("Off 0");
});

test("text seen in the game is found in a source that is off, translated and packed", async ({ desk }) => {
  const { project, file } = makeProject(desk);
  const app = await desk.open(project);
  await app.click("Sources");
  await app.fill("I saw this in the game", "OIL: 25 LITRES");
  await app.sees("Oil: {0} litres", "[role=table]");
  await app.fill("I saw this in the game", "nothing like it");
  await app.sees("No text in the game’s files has these words");

  await app.fill("I saw this in the game", "gale");
  await app.sees("Off: single words · 2 lines");
  await app.screenshotEveryLook("sources-seen");
  await app.press("Enter");
  await app.press("Enter");
  await app.sees("Turned on: 2 lines");
  await app.click("Translate: Gale");
  await app.sees("things[].weather", WHERE);
  await app.type("Шторм");
  await app.click("Pack into game");
  await expect.poll(() => JSON.parse(readFileSync(file, "utf8")).things[1].weather).toBe("Шторм");
});

test("the sample opens from Home, and a line shows where it is", async ({ desk }) => {
  const app = await desk.open();
  await app.click("Sample of any Unity game");
  await app.page.getByRole("row", { name: "New Game" }).click();
  await app.sees("Menu › New", WHERE);
  await app.sees("MainMenu", WHERE);
  await app.screenshotEveryLook("sources-context");
  await (await app.find(`${WHERE} button`)).click();
  await app.sees("Continue", DETAILS);
});

test("Home lists the Unity games in Steam, and one is translated from its French", async ({ desk }) => {
  const steam = join(desk.folder, ".local/share/Steam");
  const titles = ["Anchor", "Beacon", "Cove", "Dune", "Estuary", "Not Unity"];
  for (const [id, title] of titles.entries()) {
    const game = join(steam, "steamapps/common", title);
    mkdirSync(game, { recursive: true });
    writeFileSync(
      join(steam, `steamapps/appmanifest_${id + 1}.acf`),
      `"AppState" { "appid" "${id + 1}" "installdir" "${title}" }`,
    );
    if (title === "Not Unity") continue;
    desk.sova("sample", "unity", game);
    writeFileSync(join(game, "Lighthouse_Data/app.info"), `Sova\n${title}`);
  }
  writeFileSync(join(steam, "steamapps/libraryfolders.vdf"), `"libraryfolders" { "0" { "path" "${steam}" } }`);

  const app = await desk.open();
  await app.sees("Estuary");
  expect(await app.text()).not.toContain("Not Unity");
  await app.screenshotEveryLook("home-library");
  await app.fill("Find a game", "estu");
  await app.click("Estuary");
  await app.fill("Translate from", "French");
  await app.screenshot("new-project-any");
  await app.click("Create project");
  await app.sees("Clé rouillée", "[role=grid]");
  await app.sees("lines in French");
});

test("a game in which nothing is surely text opens on its sources", async ({ desk }) => {
  const { game } = makeGame(desk);
  for (const file of ["level0", "StreamingAssets"]) rmSync(join(game, "Lighthouse_Data", file), { recursive: true });
  const app = await desk.open();
  await app.sees("Open a folder");
  await app.system.drop(game);
  await app.click("Create project");
  await app.sees("Nothing in this game is surely text");
  await app.sees("Where Sova found text");
});

test("a patch changes keys only where the player ticks them", async ({ desk }) => {
  const { project } = makeProject(desk);
  const hits = (words: string): string =>
    JSON.parse(desk.sova("sources", project, "--seen", words, "--json")).first[0].line;
  const table = join(desk.folder, "import.csv");
  const texts = { Gale: "Шторм", Oar: "Весло", Fog: "Туман", "Rowing Boat": "Човен" };
  writeFileSync(
    table,
    ["id,translation", ...Object.entries(texts).map(([en, uk]) => `"${hits(en)}",${uk}`)].join("\n"),
  );
  desk.sova("import", project, table);
  const [patch, { game, file }] = [join(desk.folder, "ua.sova"), makeGame(desk, "player")];
  desk.sova("release", project, patch);

  const app = await desk.open(patch);
  await app.fill("The game’s folder", game);
  await app.sees("“Oar” → “Весло”");
  await app.page.getByRole("checkbox", { name: "weather · 2 lines" }).click();
  await app.screenshot("install-keys");
  await app.click("Install");
  await app.sees("is installed");
  expect(JSON.parse(readFileSync(file, "utf8")).things[1]).toEqual({
    title: "Човен",
    weather: "Шторм",
    needsKey: "Oar",
  });
});

test("a known game's main text is always on, and is found with the rest", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await app.click("Sources");
  await app.sees("lines, is always on");
  await app.screenshot("sources-known");
  await app.fill("I saw this in the game", "last ferry came");
  await app.sees("The game’s main text", "[role=table]");
});
