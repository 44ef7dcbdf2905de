import { expect } from "vitest";
import { test } from "./fixture";
import { EDITOR, isAt, lists, openRow, put, row } from "./lines";

test("problems are underlined as they are typed, and can be fixed, dismissed and reopened", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  // The "o" in the second word is Latin.
  await app.fill("Translation", "останній  пoром у 3 ночі");
  await app.find("[data-check=doubledSpaces]");
  await app.sees("o", `${EDITOR} [title]`);
  await app.screenshotEveryLook("problems");
  expect(await app.unnamedControls()).toEqual([]);

  await (await app.find("[data-check=doubledSpaces] button")).click();
  await app.sees("останній пoром", EDITOR);
  await app.press("Ctrl+.");
  await app.sees("останній пором", EDITOR);

  await app.fill("Translation", "пором  тут");
  await app.find("[data-check=doubledSpaces]");
  await app.click("Dismiss");
  await app.click("Reopen");
  await app.click("Dismiss");
  await app.control("Reopen");
  await app.type("!");
  await app.find("[data-check=doubledSpaces]");
});

test("a filtered line stays listed while it is edited, with its neighbours beside it", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010000": "Пором прийшов опівночі." });
  const app = await desk.open(project);
  await app.click("Filter");
  await app.click("Untranslated");
  await lists(app, 56);
  await app.screenshot("filter");
  await app.press("Escape");
  await app.fill("Translation", "горіли всі лампи");
  await app.find(`${row("msg:1010001")} [aria-label=Draft]`);
  await lists(app, 56);
  await app.sees("Пором прийшов опівночі.", "aside");

  await app.click("Clear filters");
  await app.fill("Search", "ПОРОМ");
  await lists(app, 1);
  await app.click("Regular expression");
  await app.fill("Search", "\\b21[23]\\b(");
  await app.sees("not a regular expression");
  await app.press("Backspace");
  await lists(app, 2);
  await app.click("Where to search");
  await app.click("In the translation");
  await app.sees("No lines match");
  await app.screenshot("no-lines");
});

test("replace is previewed, spares tags, leaves out unticked lines and is undone in one step", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, {
    "msg:1010000": "color один",
    "msg:1010001": "color два",
    "msg:1010004": "<color=#ff4040>color</color>",
  });
  const app = await desk.open(project);
  await app.find(EDITOR);
  await app.press("Ctrl+h");
  await app.fill("Find", "color");
  await app.fill("Replace with", "колір");
  await app.sees("they would alter a tag: 2");
  await app.click("msg:1010001");
  await app.screenshot("replace");
  await app.click("Change 2 lines");
  await app.sees("<color=#ff4040>колір</color>", row("msg:1010004"));
  await app.sees("колір один", EDITOR);
  await app.sees("color два", row("msg:1010001"));

  await app.press("Ctrl+z");
  await app.sees("color один", EDITOR);
  await app.sees("<color=#ff4040>color</color>", row("msg:1010004"));
});

test("selected lines change together, and listed problems are fixed together", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010000": "Пором  прийшов.", "msg:1010001": "Лампи  горіли.", "msg:1010002": "Маро?" });
  const app = await desk.open(project);
  await app.find(EDITOR);
  await app.press("F6", "Shift+Down", "Shift+Down");
  await app.sees("Selected: 3");
  await app.screenshot("selection");
  await app.press("Alt+2");
  await app.click("Change 3 lines");
  await app.find(`${row("msg:1010002")} [aria-label="In review"]`);

  await app.click("Filter");
  await app.click("With any problem");
  await app.press("Escape");
  await lists(app, 2);
  await app.click("Fix all");
  await app.click("Change 2 lines");
  await app.sees("No lines match");
});

test("the memory suggests, finds phrases and fills repeats", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010013": "Я готова.", "msg:1010010": "У дзьобі був латунний ключ." });
  const app = await desk.open(project);
  await app.click("msg0102en");
  await app.find(row("msg:1020000"));
  await app.press("Ctrl+f");
  await app.type("ready");
  await isAt(app, "msg:1020009");
  await app.sees("100%", "aside");
  await app.press("Enter", "Ctrl+1");
  await app.sees("Я готова.", EDITOR);
  await app.press("Ctrl+a", "Backspace");

  await app.press("Ctrl+Shift+f");
  await app.fill("A word or phrase", "brass");
  await app.sees("латунний ключ", "[role=dialog]");
  await app.screenshot("concordance");
  await app.press("Escape");

  await app.click("Change many lines");
  await app.click("Fill repeated lines");
  await app.sees("Я готова.", "[role=dialog]");
  await app.click("Change 1 line");
  await app.sees("Я готова.", EDITOR);
});

test("history shows what changed since approval and brings a text back; comments resolve", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { "msg:1010005": ["Вона нікуди без нього не ходить, навіть у\nсерпні.", "approved"] });
  const app = await desk.open(project);
  await openRow(app, "msg:1010005");
  await app.press("Ctrl+l");
  await app.sees("Changed since approval");
  expect(await app.text(EDITOR)).toContain("у серпні.");
  await app.find(`${row("msg:1010005")} [aria-label=Draft]`);

  await app.press("Ctrl+m");
  await app.type("хто це каже?");
  await openRow(app, "msg:1010004");
  const draft = async () => (await app.find("#new-comment")).inputValue();
  await expect.poll(draft, { timeout: 30_000 }).toBe("");
  await app.click("History");
  await openRow(app, "msg:1010005");
  await app.press("Ctrl+m");
  await app.find("#new-comment:focus");
  await expect.poll(draft, { timeout: 30_000 }).toBe("хто це каже?");
  await app.press("Ctrl+Enter");
  await app.find(`${row("msg:1010005")} [aria-label="Has comments"]`);
  await app.find(`${row("msg:1010005")} [aria-label=Draft]`);
  await app.screenshot("comments");
  await app.click("Mark as resolved");
  await app.find("[aria-label='Mark as resolved'][aria-pressed=true]");

  await app.click("History");
  await app.control("Bring back this text");
  await app.screenshot("history");
  await app.click("Bring back this text");
  await app.sees("навіть у\nсерпні.", EDITOR);
});
