import { expect } from "vitest";
import { test } from "./fixture";
import { openLines } from "./keys";
import { EDITOR, isAt, lists, put, row } from "./lines";

test("twenty lines are translated, reviewed and approved with the keyboard alone", async ({ desk }) => {
  const { app, project, ids } = await openLines(desk);
  const first = ids[0] ?? "";

  // No waiting between lines: a fast typist's next letter must land in the next line.
  for (let line = 1; line <= 20; line++) {
    await app.type(`рядок ${line}`);
    await app.press("Ctrl+Enter");
  }
  await app.press("Ctrl+Shift+r");
  await lists(app, 20);
  await app.sees("рядок 1", EDITOR);

  await app.press("Ctrl+Shift+Enter");
  await app.sees("Send back to the translator");
  await app.type("надто сухо");
  await app.press("Enter");
  for (let line = 2; line <= 20; line++) {
    await expect.poll(() => app.text(EDITOR)).toBe(`рядок ${line}`);
    const blocks = await app.page.locator('[role=row][aria-current=true] [aria-label="Blocks packing"]').count();
    await app.press("Ctrl+Enter");
    if (blocks === 0) continue;
    await app.sees("Approve anyway");
    await app.press("Shift+Tab", "Enter");
  }

  await app.press("Ctrl+Shift+r");
  await lists(app, ids.length);
  await app.press("F6", "Home", "Enter");
  await isAt(app, first);
  await app.sees("надто сухо", "aside");
  await app.type(", краще");
  await app.press("Alt+3");
  await app.find(`${row(first)} [aria-label=Approved]`);
  expect(await app.text(EDITOR)).toBe("рядок 1, краще");
  expect(desk.sova("status", project)).toMatch(/Translated: +20 .*\nApproved: +20 /);
});

test("keys copy the source, insert tags, bookmark, find untranslated lines and undo", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010001": "Горіли всі лампи.", "msg:1010002": "Маро? Ти тут?" });
  const app = await desk.open(project);
  await isAt(app, "msg:1010000");
  await app.press("Ctrl+d", "Ctrl+b");
  await app.sees("The last ferry came in at midnight.", EDITOR);
  await app.find(`${row("msg:1010000")} [aria-label=Bookmarked]`);

  await app.press("Ctrl+j");
  await isAt(app, "msg:1010004");
  await app.type("пальто ");
  await app.press("Ctrl+t");
  await app.sees("пальто <color=#ff4040>", EDITOR);
  await app.type("тепле");
  await app.find("[data-check=nesting]");
  await app.press("Ctrl+t");
  await app.sees("пальто <color=#ff4040>тепле</color>", EDITOR);

  await app.press("Alt+Down", "Ctrl+z");
  await app.sees("Undone: typing");
  await isAt(app, "msg:1010004");
  await expect.poll(() => app.text(EDITOR)).toBe("пальто <color=#ff4040>тепле");
  await app.press("Ctrl+y");
  await app.sees("тепле</color>", EDITOR);
});

test("the palette runs a command, and the sheet lists the shortcuts", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await isAt(app, "msg:1010000");
  await app.press("Ctrl+k");
  await app.sees("Pack approved lines only");
  await app.screenshot("palette");
  await app.type("copy the so");
  await app.press("Enter");
  await app.sees("The last ferry", EDITOR);

  await app.press("F1");
  await app.sees("Ctrl+J", "[role=dialog]");
  await app.screenshotEveryLook("shortcuts");
  await app.press("Escape", "Ctrl+,");
  await app.fill("Your name", "Олена");
  await app.click("Dark");
  await app.click("Українська");
  await app.find("html[lang=uk][data-mantine-color-scheme=dark]");
  await app.screenshot("settings");
  await app.press("Escape");
  await app.fill("Переклад", "пором");
  await app.click("Історія");
  await app.sees("Олена", "aside");
});
