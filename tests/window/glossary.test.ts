import { expect } from "vitest";
import { test } from "./fixture";
import { lists } from "./lines";

test("a term is added, checked against a translation, and followed to its line", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await app.fill("Translation", "Останній паром прибув опівночі.");
  await app.click("Glossary");
  await app.sees("No terms yet");
  await app.click("Add a term");
  await app.fill("Term in the source", "ferry");
  await app.fill("Translation", "пором");
  await app.fill("Forms", "пором*");
  await app.fill("Forbidden", "паром*, переправа");
  await app.fill("Note", "The night boat to the island");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshot("glossary-term");
  await app.click("Save");

  await app.click("Add a term");
  await app.fill("Term in the source", "Ferry");
  await app.press("Enter");
  await app.sees("already has “Ferry”", "[role=alert]");
  await app.fill("Term in the source", "owl");
  await app.fill("Translation", "сова");
  await app.press("Enter");
  await app.sees("2 terms");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("glossary");

  await app.click("Remove owl");
  await app.sees("1 term");
  await app.click("ferry, Problems: 1");
  await lists(app, 1);
  await app.sees("Останній паром", "[role=grid]");
});

test("a chosen dictionary finds a slip, until the word joins the project's list", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await app.fill("Translation", "Останній пором прибув до Падленду.");
  await app.click("Glossary");
  await app.click("Spelling");
  await app.fill("Dictionary file", "/usr/share/hunspell/uk_UA.dic");
  await app.click("Use this dictionary");
  await app.sees("Spelling is checked with uk_UA");
  await app.click("Dashboard");
  await app.control("Spelling: 1");

  await app.click("Glossary");
  await app.fill("New words", "Падленд*, Маро");
  await app.press("Enter");
  await app.control("Remove Маро");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("spelling");
  await app.click("Translation memory");
  await app.screenshotEveryLook("memory");
  await app.click("Dashboard");
  await app.sees("Open problems");
  await expect.poll(() => app.text("main")).not.toContain("Spelling");
});

test("a candidate is proposed and agreed, and a selection becomes a term with one key", async ({ desk }) => {
  const app = await desk.open(desk.sample("goodlife").project);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.click("Glossary");
  await app.click("Find terms in the text");
  const name = await (await app.find("tbody td")).innerText();
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("candidates");
  await app.click(`Add ${name}`);
  await app.type("Падленд");
  await app.click("Only a proposal");
  await app.screenshot("glossary-proposal");
  await app.click("Save");
  await expect.poll(() => app.text("tbody td:first-child")).not.toContain(name);
  await app.click("Terms");
  await app.screenshotEveryLook("glossary-proposed");
  await app.click(`Agree on ${name}`);
  await expect.poll(() => app.text("main")).not.toContain("Proposed");

  await app.click("Lines");
  await (await app.find("section[aria-label=Source]")).dblclick({ position: { x: 24, y: 18 } });
  const word = await app.page.evaluate(() => String(getSelection()).trim());
  expect(word).toMatch(/^\w+$/);
  await app.press("Ctrl+e");
  await app.type("слово");
  await app.press("Enter");
  await app.click("Glossary");
  await app.sees(`${word}\tслово`, "tbody");
});
