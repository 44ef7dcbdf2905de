import { copyFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";
import { canvas, fontWithoutUkrainian, marked } from "./fonts";

const SERIF = resolve(import.meta.dirname, "../../src-tauri/crates/glyphs/fonts/SovaSerif.ttf");
const CHINESE = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

test("the screen leads with the project's own line before and after, and says what is added", async ({ desk }) => {
  const app = await desk.open(desk.sample("goodlife").project);
  await app.fill("Translation", "Ґава з’їла Євину щуку, Łódź");
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.click("Fonts");
  await app.sees("What a pack adds");
  await expect.poll(() => marked(app)).toBe("Ґ’їЄŁź");
  const added = await app.text("[aria-label='What a pack adds']");
  expect(added.replace(/\s+/g, " ")).toMatch(/with accents Ł ź Matched from Inter Є Ґ ’ .*look-alikes ї Set closer/);
  expect(await app.text("main")).not.toMatch(/donor|twin|bearing|stock/i);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("fonts");

  const whole = await canvas(app, "After");
  await app.fill("Try another text", "Ђ");
  await expect.poll(() => marked(app)).toBe("Ђ");
  await expect.poll(async () => (await canvas(app, "After")).width).toBeLessThan(whole.width / 5);
});

test("a TextMeshPro font shows its boxes before, and gets its letters unless that is turned off", async ({ desk }) => {
  const { project } = desk.sample("unity");
  const file = join(desk.folder, "line.csv");
  const [id] = desk.sova("find", project, "Rusty Key").split(/\s/);
  writeFileSync(file, `id,translation\n${id},Ключ Key\n`);
  desk.sova("import", project, file);
  const app = await desk.open(project);
  await app.click("Fonts");
  await app.page.getByRole("button", { name: /Dialogue SDF.*\+8/ }).click();
  await app.sees("A TextMeshPro font");
  await app.sees("From the game’s own font file");
  await expect.poll(() => marked(app)).toBe("Ключ");
  await app.screenshot("fonts-text-mesh-pro");
  await app.page.getByRole("switch", { name: "Add missing letters" }).click();
  await app.sees("Lacks 4");
  await expect.poll(() => marked(app)).toBe("КлючКлюч");
});

test("letters that Sova does not ship come from the user's font, and that is undone", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await app.fill("Translation", "안녕 世界");
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.click("Fonts");
  await app.sees("Lacks 4");
  await app.screenshotEveryLook("fonts-lacking");
  await app.click("Take them from a font…");
  await app.fill("Font file", CHINESE);
  await app.control("Font in the collection");
  await app.screenshot("fonts-donor");
  await app.click("Use this font");
  await app.sees("Matched from WenQuanYi Micro Hei");
  await expect.poll(() => marked(app)).toBe("안녕世界");
  await app.click("Advanced");
  await app.screenshotEveryLook("fonts-advanced");
  await app.press("Ctrl+z");
  await app.sees("These will not draw");
  await app.click("Show the lines");
  await app.sees("안녕 世界", "[role=grid]");
});

test("a font that is dropped again after being overwritten shows the new file", async ({ desk }) => {
  const file = join(desk.folder, "font.ttf");
  writeFileSync(file, fontWithoutUkrainian());
  const app = await desk.open(desk.sample("missing").project);
  await app.click("Fonts");
  await app.sees("It already has every letter");
  await app.system.drop(file);
  await canvas(app, "Inter");
  await app.press("Escape");
  copyFileSync(SERIF, file);
  await app.system.drop(file);
  await canvas(app, "Sova Serif");
});
