// House style and the editor's help with tags.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture";
import { exported, openLines } from "./keys";
import { EDITOR, isAt, lists, put } from "./lines";

test("quotes and dashes come as you type, and Ctrl+Z gives back what was typed", async ({ desk }) => {
  const { app, holds } = await openLines(desk);
  await app.type('"Так", - [c="red"]каже[/c] "');
  await holds('«Так», — [c="red"]каже[/c] «');
  await app.press("Ctrl+z");
  await holds('«Так», — [c="red"]каже[/c] "');
  await app.type('ні"');
  await holds('«Так», — [c="red"]каже[/c] "ні"');
  await app.find("[data-check=quotes]");
  await (await app.find("[data-check=quotes] button")).click();
  await holds('«Так», — [c="red"]каже[/c] «ні»');
});

test("the house style's marks and banned words reach the editor", async ({ desk }) => {
  const { app, holds } = await openLines(desk, "На протязі дня");
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.click("Glossary");
  await app.click("House style");
  await (await app.control("Quotation marks")).selectOption("low-high");
  await app.fill("Word or phrase", "на протязі");
  await app.fill("Write instead", "протягом");
  await app.press("Enter");
  await app.type("слідуюч*");
  await app.press("Enter");
  await app.control("Allow слідуюч*");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("house-style");
  await app.click("Show the lines that have them");
  await lists(app, 1);
  await app.find("[data-check=bannedWord]");
  await app.screenshot("house-style-line");
  await app.press("Ctrl+.");
  await app.type(' "о"');
  await holds("Протягом дня „о“");
});

test("a lost placeholder can be put back, and Ctrl+T wraps a selected word", async ({ desk }) => {
  const { project } = desk.sample("goodlife");
  const rows = exported(desk, project);
  const styled = rows.find(({ source = "" }) => /^[^[]+\[i\][^[]+\[\/i\][^[]*$/.test(source))?.id ?? "";
  const valued = rows.find(({ source = "" }) => source.includes("{1} for"))?.id ?? "";
  put(desk, project, { [styled]: "Це ти", [valued]: "{0} дає за фото" });
  const text = (id: string) => (): unknown => exported(desk, project).find((row) => row.id === id)?.translation;
  const app = await desk.open(project);
  async function open(id: string, search: string): Promise<void> {
    await app.fill("Search", search);
    await isAt(app, id);
    await (await app.find(EDITOR)).focus();
  }
  await open(styled, "Це ти");
  await app.press("Ctrl+Shift+Left", "Ctrl+t");
  await expect.poll(text(styled)).toBe("Це [i]ти[/i]");
  await open(valued, "за фото");
  await app.press("Ctrl+Left");
  await app.click("Insert at the cursor");
  await expect.poll(text(valued)).toBe("{0} дає за {1}фото");
});

test("spelling is on where a dictionary is installed, and one choice away where none is", async ({ desk }) => {
  const dictionary = join(desk.folder, "uk_UA.dic");
  writeFileSync(dictionary, "1\nсова\n");
  writeFileSync(dictionary.replace(/dic$/, "aff"), "SET UTF-8\n");
  const { app } = await openLines(desk, "Сава");
  app.system.pick(dictionary);
  await app.click("Spelling is not checked");
  await app.sees("“Сава” is not in the dictionary");

  const installed = join(desk.folder, ".local/share/Sova/dictionaries");
  mkdirSync(installed);
  for (const name of ["uk_UA.dic", "uk_UA.aff"]) copyFileSync(join(desk.folder, name), join(installed, name));
  const other = await desk.open(desk.sample("missing").project);
  await other.fill("Translation", "Сива");
  await other.sees("“Сива” is not in the dictionary");
  await other.click("Glossary");
  await other.click("Spelling");
  await other.screenshot("spelling-installed");
});
