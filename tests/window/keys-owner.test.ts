// Each key does one thing, in one place.
import { mkdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { eventually } from "./eventually";
import { test } from "./fixture";
import { compose, fieldText, openLines, timesCalled } from "./keys";
import { EDITOR, isAt, lists, openRow, paste, row } from "./lines";

test("Enter in the search box only moves the focus, even when it is held or the results are slow", async ({ desk }) => {
  const { app, ids, holds } = await openLines(desk, "", "сова");
  await app.press("Ctrl+f");
  await app.type(ids[2] ?? "");
  await lists(app, 1);
  await app.page.keyboard.down("Enter");
  await app.find(`${EDITOR}:focus`);
  await app.page.keyboard.down("Enter");
  await app.page.keyboard.up("Enter");
  await holds("", "сова");

  const release = app.system.hold("list_lines");
  await app.press("Ctrl+f");
  await app.type("сова\n сіра");
  release();
  await holds("", "сова сіра");
  expect(await fieldText(app, "Search")).toBe("сова");
});

test("a translation of white space alone is a problem that stops a pack", async ({ desk }) => {
  const { app } = await openLines(desk);
  await app.press("Enter");
  await app.sees("only white space", "[data-check=blank]");
  await app.screenshot("blank");
  await app.press("Ctrl+p");
  await app.sees("only white space", "[role=alert]");
});

test("shortcuts go by the letter on Latin layouts and by the place on others", async ({ desk }) => {
  const { app, ids, holds } = await openLines(desk, "one");
  app.keyboard.layout = "azerty";
  await app.press("Ctrl+a");
  await app.type("deux");
  await holds("deux");
  await app.press("Ctrl+z");
  await holds("one");
  await app.press("Alt+Digit3", "F6", "Ctrl+a");
  await app.sees(`Selected: ${ids.length}`);
  await app.press("Escape", "F6", "Ctrl+,");
  await app.sees("Your name");
  await app.press("Escape");
  await holds(["one", "approved"]);

  app.keyboard.layout = "qwertz";
  await app.press("Ctrl+z");
  await holds("one");
  await app.press("Ctrl+y");
  await holds(["one", "approved"]);

  app.keyboard.layout = "ukrainian";
  await app.press("Ctrl+я");
  await holds("one");
  await app.press("Ctrl+ф");
  await app.type("три");
  await holds("три");
  expect(timesCalled(app, "plugin:window|close")).toBe(0);
});

test("what is typed straight after a jump goes to the new line, in order", async ({ desk }) => {
  const { app, holds } = await openLines(desk, "один", "два", "", "чотири");
  const release = app.system.hold("find_lines");
  await app.press("Ctrl+j");
  await app.type("трии");
  await app.press("Backspace", "Alt+3", "Ctrl+j");
  await app.type("п’ять");
  await paste(app, " і");
  await app.press("Ctrl+Enter");
  await app.type("шість");
  release();
  await holds("один", "два", ["три", "approved"], "чотири", ["п’ять і", "review"], "шість");
});

test("Ctrl+Enter to a row that is not loaded yet takes the typing along", async ({ desk }) => {
  const { app, holds } = await openLines(desk);
  // A search comes with the first 25 rows, and the list then asks for the others.
  await app.press("Ctrl+f");
  await app.type("no such line");
  await lists(app, 0);
  const release = app.system.hold("rows");
  await app.press("Escape");
  await app.find(`${EDITOR}:focus`);
  await app.press(...Array(24).fill("Alt+Down"));
  await app.type("тут");
  await app.press("Ctrl+Enter");
  await app.type("там");
  release();
  await holds(...Array(24).fill(""), ["тут", "review"], "там");
});

test("an input method keeps its own keys, and its word follows a jump", async ({ desk }) => {
  const { app, ids, holds } = await openLines(desk, "один", "два");
  await compose(app, ["ふ", "梟"], () => app.press("Ctrl+d"));
  await holds("один梟", "два");

  const release = app.system.hold("find_lines");
  await app.press("Ctrl+j");
  await compose(app, ["も", "もり", "森"], () => {
    release();
    return isAt(app, ids[2] ?? "");
  });
  await app.type("!");
  await holds("один梟", "два", "森!");
});

test("what is typed while a dialog loads is the dialog's, Tab and Enter included", async ({ desk }) => {
  const { app, holds } = await openLines(desk, "сова");
  let loaded = false;
  await app.page.route("**/ReplaceDialog*", (route) => eventually("typing", () => loaded).then(() => route.fallback()));
  await app.press("Ctrl+h");
  await app.type("сва");
  await app.press("Left", "Left");
  await app.type("о");
  await app.press("Tab", "Tab", "Tab", "Tab");
  await app.type("пугач");
  loaded = true;
  await expect.poll(() => fieldText(app, "Replace with")).toBe("пугач");
  expect(await fieldText(app, "Find")).toBe("сова");

  await app.press("Escape", "Ctrl+k");
  await app.type("send to rev\n");
  await app.press("Ctrl+Shift+Enter");
  await app.type("надто сухо\nдалі");
  await holds("сова", "далі");
  await app.press("Alt+Up");
  await app.sees("надто сухо", "aside article");
});

test("keys that change the line rest in a comment, the search box and a menu", async ({ desk }) => {
  const { app, ids, holds } = await openLines(desk, "один", "два");
  const lineKeys = ["Ctrl+d", "Ctrl+t", "Ctrl+1", "Ctrl+l", "Ctrl+.", "Ctrl+b", "Alt+3", "Ctrl+Shift+Enter"];
  await app.press("Ctrl+f", ...lineKeys, "Ctrl+Enter");
  await app.click("Change many lines");
  await app.find("[role=menu]:focus-within");
  await app.press(...lineKeys, "Escape");

  // The comment is for the line that is in the editor by then.
  await openRow(app, ids[0] ?? "");
  await app.press("Alt+Down", "Ctrl+m");
  await app.type("чому так?");
  await app.press(...lineKeys, "Ctrl+Enter");
  await app.find(`${row(ids[1] ?? "")} [aria-label="Has comments"]`);
  await app.sees("чому так?", "aside article");
  await holds("один", "два");
  expect(timesCalled(app, "set_bookmark")).toBe(0);
});

test("decisions made while saving fails are kept and retried, and the error clears", async ({ desk }) => {
  const { app, project, holds } = await openLines(desk);
  // With a folder in its journal's place the project cannot be written, even by root.
  const journal = join(project, "project.sqlite-journal");
  mkdirSync(journal);
  await app.type("один");
  await app.find("[data-saving=failed]");
  await app.press("Ctrl+Enter");
  await app.type("два");
  await app.press("Alt+3", "Ctrl+m");
  await app.type("гаразд\n");
  await app.find("[role=alert]");
  await app.find("[data-saving=failed]");

  rmdirSync(journal);
  await holds(["один", "review"], ["два", "approved"]);
  await app.sees("гаразд", "aside article");
  await expect.poll(() => app.text("[role=alert]")).toBe("");
});

test("a replace in all listed lines reaches those, kept ones included, and no others", async ({ desk }) => {
  const { app, holds } = await openLines(desk, "сова і кіт", "сова, кіт", "пес і кіт");
  await app.press("Ctrl+f");
  await app.type("сова\n");
  await lists(app, 2);
  await app.fill("Translation", "пугач і кіт");
  await app.press("Ctrl+h");
  await app.fill("Find", "кіт");
  await app.fill("Replace with", "лис");
  await app.click("Change 2 lines");
  await app.sees("Changed 2 lines");
  await holds("пугач і лис", "сова, лис", "пес і кіт");
});
