import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { expect } from "vitest";
import type { App } from "./app";
import { test } from "./fixture";
import { fontWithoutUkrainian, openWorkshop } from "./fonts";

const GREEN = [0, 255, 0, 255];

/** A PNG of one colour. */
function png(width: number, height: number): Buffer {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(4 * width, Buffer.from(GREEN))]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.of(8, 6, 0, 0, 0)])),
    chunk("IDAT", deflateSync(Buffer.alloc(height * row.length, row))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

function saved(folder: string, name: string, bytes: Buffer): string {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function packedPixel(app: App): Promise<number[]> {
  const canvas = await app.find("aside canvas[aria-label='As it will be packed']");
  return canvas.evaluate((it: HTMLCanvasElement) => [...(it.getContext("2d")?.getImageData(5, 5, 1, 1).data ?? [])]);
}

async function show(app: App, group: string): Promise<void> {
  await app.click("Show");
  await app.page.getByRole("option", { name: group, exact: true }).click();
}

test("a label, a font and a picture are replaced and packed", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const inGame = (file: string) => readFileSync(join(game, "TheMISSING_Data", file));
  const app = await desk.open(project);
  await app.fill("Translation", "Ґава з’їла щуку");
  await app.click("level3");
  await app.sees("ui:level3:411");
  expect(await app.text("[role=grid]")).not.toContain("New Text");
  await app.fill("Translation", "ТАК");

  await app.click("Fonts");
  await app.sees("It already has every letter");
  await app.click("Replace…");
  await app.fill("Font file", saved(desk.folder, "notes.ttf", Buffer.from("not a font")));
  await app.sees("it is not a TTF, OTF or TTC font");
  const font = fontWithoutUkrainian();
  await app.fill("Font file", saved(desk.folder, "russian.ttf", font));
  await app.sees("It lacks these, and a pack adds them");
  expect((await app.text("[aria-label='It lacks these, and a pack adds them'] span[title]")).split("\n")).toEqual([
    "ї",
    "Ґ",
    "’",
  ]);
  await app.screenshot("fonts-replace");
  await app.click("Replace");
  await app.sees("What a pack adds");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("embedded-fonts");

  await app.click("Pictures");
  await app.click("stamp01");
  await app.click("Replace…");
  await app.fill("Picture file", saved(desk.folder, "small.png", png(8, 8)));
  await app.click("Replace");
  await app.sees("it is 8×8, and the game needs exactly 256×96");
  await app.screenshot("pictures-refused");
  await app.fill("Picture file", saved(desk.folder, "stamp.png", png(256, 96)));
  await app.click("Replace");
  await app.sees("this file has none");
  await expect.poll(() => packedPixel(app)).toEqual(GREEN);

  await app.click("Pack into game");
  await app.control("Apply the dialogue fix");
  await app.click("Pack");
  await expect.poll(() => inGame("level3").includes("ТАК")).toBe(true);
  const packed = join(desk.folder, "packed.ttf");
  desk.sova("font", "export", project, "TT_NewCinemaB-D", packed);
  expect(desk.sova("font", "list", project)).toContain("a pack adds: ї Ґ ’");
  await expect.poll(() => inGame("resources.assets").includes(readFileSync(packed))).toBe(true);
  expect(inGame("resources.assets").includes(Buffer.alloc(4 * 256 * 96, Buffer.from(GREEN)))).toBe(true);
});

test("the gallery is searched and walked by keyboard, and a replacement is compared and reverted", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await app.click("Pictures");
  await app.sees("5 pictures");
  await app.screenshot("pictures-stock");
  await app.fill("Search by name or file", "owl");
  await app.sees("No pictures match");
  await app.click("Show all");
  await app.click("load");
  await app.press("End", "Left");
  await app.sees("3 mip levels", "aside");

  await app.click("Replace…");
  await app.fill("Picture file", saved(desk.folder, "sign.png", png(256, 128)));
  await app.press("Enter");
  await expect.poll(() => packedPixel(app)).toEqual(GREEN);
  await app.click("Compare");
  await app.screenshot("pictures-compare");
  await app.press("Escape");
  expect(await app.unnamedControls()).toEqual([]);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.screenshotEveryLook("pictures");

  await show(app, "Replaced");
  await app.sees("1 picture");
  await app.click("Revert");
  await app.sees("No pictures match");
  await app.click("Undo");
  await app.sees("1 picture");
});

test("the lines that are not for translation include every label", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await app.click("Filter");
  await app.click("Also lines not for translation");
  await app.press("Escape");
  await app.click("level3");
  await app.sees("New Text", "[role=grid]");
});

test("a bitmap font has its workshop in whichever game holds one", async ({ desk }) => {
  const other = desk.sample("goodlife");
  const { game, project } = desk.sample("missing");
  const bundle = readFileSync(join(other.game, "StandaloneWindows64_Data/StreamingAssets/c0718fc478f6943d"));
  saved(join(game, "TheMISSING_Data"), "fonts.bundle", bundle);
  const app = await desk.open(project);
  await app.click("Fonts");
  await app.click("ChiaroStd-B");
  await openWorkshop(app);
  await app.control("Add glyphs…");
  await app.screenshot("glyphs-beside-fonts");
});

test("pictures are marked, go to a folder and back, and are counted on the dashboard", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  const folder = join(desk.folder, "art");
  await app.click("Pictures");
  await app.click("harbour_night");
  await app.press("Space");
  await show(app, "With words");
  await app.sees("5 pictures");
  await app.click("load");
  await app.click("Has words to translate");
  await app.sees("4 pictures");

  await app.click("Export folder…");
  await app.fill("Folder", folder);
  await app.screenshot("pictures-export");
  await app.press("Enter");
  await app.sees("Exported 4 pictures");
  expect(readdirSync(folder).sort()).toEqual([
    "NPC05_signboard_al.png",
    "harbour_night.png",
    "save.png",
    "stamp01.png",
  ]);
  saved(folder, "save.png", png(256, 96));
  saved(folder, "stamp01.png", png(8, 8));
  await app.click("Import folder…");
  await app.press("Enter");
  await app.sees("it is 8×8, and the game needs exactly 256×96");
  await app.screenshot("pictures-import");
  await app.press("Enter");

  await app.click("Dashboard");
  await app.sees("1 of 4 with words replaced");
  await (await app.find("section[aria-label=Pictures]")).scrollIntoViewIfNeeded();
  await app.screenshot("dashboard-pictures");
  await app.click("Still to replace: 3");
  await app.sees("3 pictures");
  await app.press("Ctrl+z");
  await app.sees("4 pictures");
});
