// An edit changes the one value that it names, and an action is done once.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { App } from "./app";
import { test } from "./fixture";
import { openWorkshop } from "./fonts";
import type { Desk } from "./harness";
import { doubleClick, fieldText, openLines, timesCalled } from "./keys";
import { EDITOR } from "./lines";

async function startProject(desk: Desk): Promise<{ app: App; project: string }> {
  const [game, project] = [join(desk.folder, "game"), join(desk.folder, "project")];
  desk.sova("sample", "goodlife", game);
  const app = await desk.open();
  await app.click("Open a folder");
  await app.fill("Folder", `${game}\n`);
  await app.sees("Translate The Good Life");
  return { app, project };
}

test("a glyph's three metrics typed in a row are all kept, and so are both of font fit's switches", async ({
  desk,
}) => {
  const { project } = desk.sample("goodlife");
  const app = await desk.open(project);
  await openWorkshop(app);
  await app.sees("U+0041", "aside");
  let release = app.system.hold("set_glyph_metrics");
  await app.fill("Left gap", "-3");
  await app.press("Tab");
  await app.type("17");
  await app.press("Tab");
  await app.type("29");
  await app.press("Tab");
  release();
  const changes = (): string => desk.sova("glyphs", "list", project, "--json").replace(/\s/g, "");
  await expect.poll(changes).toContain('{"left":-3,"top":17,"advance":29}');

  await app.fill("Advance", "900\n");
  await app.sees("must be from 0 to 512", "aside");
  await app.screenshot("glyph-refused");
  await app.press("Escape");
  expect(await fieldText(app, "Advance")).toBe("29");

  await app.click("All fonts");
  release = app.system.hold("set_font_fit");
  const [fit, twins] = ["header input[role=switch]", "section input[type=checkbox]"].map((it) => app.page.locator(it));
  await twins?.click();
  await app.click("Add missing letters");
  release();
  await expect.poll(() => fit?.isChecked()).toBe(false);
  expect(await twins?.isChecked()).toBe(false);
});

test("a box's width is kept when its row scrolls away, and when the window closes", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const app = await desk.open(project);
  await app.click("Boxes");
  // So low that the sample's few rows do not all exist at once.
  await app.page.setViewportSize({ width: 1024, height: 420 });
  const name = (await (await app.control("Width of")).getAttribute("aria-label")) ?? "";
  const scrollTo = (top: number): Promise<void> =>
    app.page.locator("[role=rowgroup]").evaluate((rows, top) => rows.scrollTo({ top }), top);
  await app.fill(name, "251");
  await scrollTo(100_000);
  await app.sees("Set by hand 1");
  await scrollTo(0);
  await expect.poll(() => fieldText(app, name)).toBe("251");

  await app.fill(name, "252");
  await app.system.requestClose();
  await app.closed();
  const again = await desk.open(project);
  await again.click("Boxes");
  expect(await fieldText(again, name)).toBe("252");
});

test("a new project has the language that was typed, which can be changed and changed back", async ({ desk }) => {
  const { app, project } = await startProject(desk);
  await app.type("Slo\n");
  await app.sees("Slovenian");
  await app.screenshot("language-typed");
  await app.fill("Keep the project in", project);
  await app.click("Translate into");
  await app.press("Ctrl+a");
  await app.type("Polish\n");
  await app.find(`${EDITOR}[lang=pl]`);
  expect(desk.sova("language", project)).toBe("Language: pl\n");

  await app.click("Polish");
  await app.type("чеська");
  await app.sees("Czech · cs");
  await app.screenshot("language");
  expect(await app.unnamedControls()).toEqual([]);
  await app.press("Enter");
  await app.find(`${EDITOR}[lang=cs]`);
  expect(desk.sova("language", project)).toBe("Language: cs\n");
  await app.press("Ctrl+z");
  await app.sees("Polish", "header");
  expect(desk.sova("language", project)).toBe("Language: pl\n");
});

test("Create and Replace are done once, by a double click or by Enter twice", async ({ desk }) => {
  const { app } = await startProject(desk);
  let release = app.system.hold("create_project");
  await doubleClick(app, "Create project");
  await app.press("Enter");
  release();
  await app.fill("Translation", "сова");

  // The second click of this one lands outside the dialog that the first has opened.
  await app.click("Change many lines");
  await doubleClick(app, "Replace…", () => app.sees("Replace in translations"));
  await app.fill("Find", "сова");
  await app.fill("Replace with", "сова сова");
  release = app.system.hold("apply_bulk");
  await doubleClick(app, "Change 1 line");
  await app.press("Enter");
  release();
  await app.sees("Changed 1 line");
  await expect.poll(() => app.text(EDITOR)).toBe("сова сова");
  expect([timesCalled(app, "create_project"), timesCalled(app, "apply_bulk")]).toEqual([1, 1]);
});

test("an import is done once, and a second Enter does not undo it", async ({ desk }) => {
  const { app, ids, holds } = await openLines(desk);
  const file = join(desk.folder, "theirs.csv");
  await app.click("Exchange");
  for (const [at, text] of ["один", "два"].entries()) {
    writeFileSync(file, `id,translation\n${ids[at]},${text}\n`);
    await app.fill("Path to import", `${file}\n`);
    const release = app.system.hold("apply_import");
    if (at === 0) await doubleClick(app, "Import 1 change");
    else {
      await (await app.control("Import 1 change")).focus();
      await app.press("Enter", "Enter");
    }
    release();
    await app.sees("Imported 1 change");
    await app.press("Enter");
  }
  await holds("один", "два");
  expect(timesCalled(app, "apply_import")).toBe(2);
});

test("a double click on a bin removes one comment, or one term, and on a switch flips it once", async ({ desk }) => {
  const { app } = await openLines(desk);
  for (const text of ["перший", "другий"]) {
    await app.press("Ctrl+m");
    await app.type(`${text}\n`);
    await app.sees(text, "aside article");
  }
  const comments = app.page.locator("aside article");
  await doubleClick(app, "Remove the comment", () => expect.poll(() => comments.count()).toBe(1));
  await doubleClick(app, "Bookmark", () => app.find("[aria-label=Bookmark][aria-pressed=true]"));

  await app.click("Glossary");
  for (const [at, term] of ["ferry", "owl"].entries()) {
    await app.click("Add a term");
    await app.type(`${term}\n`);
    await app.sees(`${at + 1} term`);
  }
  await doubleClick(app, "Remove", () => app.sees("1 term"));
  await app.sees("owl", "table");
  expect(await app.text("[role=dialog]")).toBe("");
  expect(["remove_comment", "set_bookmark", "remove_term"].map((it) => timesCalled(app, it))).toEqual([1, 1, 1]);
});
