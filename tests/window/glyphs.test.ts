import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { type Coverage, dxt5Alpha, glyphOf, objectOf, trimmed } from "./bundle";
import { eventually } from "./eventually";
import { test } from "./fixture";
import { canvas, marked, openWorkshop } from "./fonts";

// Equal once they have been through a JavaScript number.
const MAIN_ATLAS = -9007199254740993n;
const OTHER_ATLAS = -9007199254740992n;
const MAIN_FONT = 1n;

test("the canvas shows the very pixels that are packed, and only the edited atlas changes", async ({ desk }) => {
  const { game, project } = desk.sample("goodlife");
  const [stock, other] = [objectOf(game, MAIN_ATLAS), objectOf(game, OTHER_ATLAS)];
  const app = await desk.open(project);
  await openWorkshop(app);
  await app.click("Add glyphs…");
  await app.sees("look-alikes for І і Ї ї");
  await app.screenshot("glyphs-add");

  await app.fill("Characters", "Ґ");
  await expect.poll(async () => (await canvas(app, "The new glyphs between the game’s own")).width).toBeLessThan(99);
  const matched = await canvas(app, "The new glyphs between the game’s own");
  await (await app.control("Weight")).focus();
  await app.press(...Array<string>(8).fill("Right"));
  await app.sees("+0.8 px");
  const ink = ({ alpha }: Coverage): number => alpha.reduce((sum, it) => sum + it, 0);
  await expect
    .poll(async () => ink(await canvas(app, "The new glyphs between the game’s own")))
    .toBeGreaterThan(ink(matched));
  expect(await app.unnamedControls()).toEqual([]);
  await app.click("Add");
  await app.sees("Drawn from Inter", "aside");

  await app.fill("Try a text", "Ґ");
  await expect.poll(async () => (await canvas(app, "Preview")).width).toBeLessThan(30);
  const shown = [await canvas(app, "Preview"), await canvas(app, "The glyph on its baseline")].map(trimmed);
  await app.click("Pack into game");
  await eventually("the atlas to change", () => !objectOf(game, MAIN_ATLAS).equals(stock));

  const packed = trimmed(glyphOf(objectOf(game, MAIN_FONT), dxt5Alpha(objectOf(game, MAIN_ATLAS)), "Ґ"));
  expect(packed.height).toBeGreaterThan(20);
  expect(shown).toEqual([packed, packed]);
  expect(objectOf(game, OTHER_ATLAS).equals(other)).toBe(true);
});

test("the editor marks exactly the characters that will not draw", async ({ desk }) => {
  const { project } = desk.sample("goodlife");
  desk.sova("glyphs", "fit", project, "off");
  const app = await desk.open(project);
  await app.fill("Translation", "Ґава з’їла");
  await expect.poll(() => marked(app)).toBe("Ґ’ї");
  await app.screenshot("glyphs-line-gaps");

  await app.click("Fonts");
  await app.sees("These will not draw");
  await app.screenshotEveryLook("glyphs-gaps");
  await app.click("Add them");
  await expect.poll(() => app.text()).not.toContain("will not draw");
  await app.click("Lines");
  await canvas(app, "In the game’s font");
  await expect.poll(() => marked(app)).toBe("");
  await app.screenshot("glyphs-line");
});

test("a glyph is found, moved, removed and brought back", async ({ desk }) => {
  const { project } = desk.sample("goodlife");
  const changes = (): unknown => JSON.parse(desk.sova("glyphs", "list", project, "--json")).glyphs;
  const app = await desk.open(project);
  await openWorkshop(app);
  await app.fill("Find glyphs", "u+0416");
  await app.sees("U+0416", "aside");

  await app.fill("Advance", "");
  await app.sees("Enter whole pixels");
  await app.type("41");
  await app.sees("Metrics set by hand");
  await expect.poll(changes).toMatchObject([{ character: "Ж", metrics: { advance: 41 } }]);
  await app.click("Remove");
  await app.sees("Removed", "aside");
  await app.press("Ctrl+z");
  await app.sees("Metrics set by hand");
  await app.click("Reset");
  await app.sees("The game’s own");
  expect(changes()).toEqual([]);

  await app.fill("Find glyphs", "");
  await (await app.find("[role=listbox][aria-label=Glyphs]")).focus();
  await app.press("Home", "Right");
  await app.sees("U+0021", "aside");
});

test("the atlas zooms, pans and selects", async ({ desk }) => {
  const { project } = desk.sample("goodlife");
  desk.sova("glyphs", "add", project);
  desk.sova("glyphs", "respace", project);
  const app = await desk.open(project);
  await openWorkshop(app);
  await app.fill("Find glyphs", "Ґ");
  await app.sees("U+0490", "aside");
  await app.click("Atlas");
  await app.click("Zoom in");
  await app.sees("200%");
  await app.screenshot("glyphs-atlas");

  const atlas = await app.find("canvas[tabindex]");
  const { width = 0, height = 0 } = (await atlas.boundingBox()) ?? {};
  await atlas.dragTo(atlas, { targetPosition: { x: width / 2 + 80, y: height / 2 + 110 } });
  await app.sees("U+0490", "aside");
  await atlas.click();
  await app.sees("The game’s own", "aside");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("glyphs");
});

test("a file that is no font, and a letter that the donor lacks, are refused by name", async ({ desk }) => {
  const page = join(desk.folder, "download.ttf");
  writeFileSync(page, "<!doctype html>");
  const app = await desk.open(desk.sample("goodlife").project);
  await openWorkshop(app);
  await app.click("Add glyphs…");
  await app.fill("Characters", "Ґ猫");
  await app.sees("Inter has no 猫 (U+732B)");
  await expect.poll(() => app.text("[role=dialog] button:disabled")).toBe("Add");
  await app.fill("Font to draw from", page);
  await app.sees("download.ttf cannot be used for new letters: it is not a TTF, OTF or TTC font");
  await app.screenshot("glyphs-refused");
});
