import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { eventually } from "./eventually";
import { test } from "./fixture";
import { EDITOR, isAt, lists, openRow, paste, put, row } from "./lines";

const TEXT = "Останній пором прийшов опівночі.";

test("typing survives closing at once, packs, and the overflow toast leads to its row", async ({ desk }) => {
  const game = join(desk.folder, "Гра");
  desk.sova("sample", "missing", game);
  const assets = join(game, "TheMISSING_Data/resources.assets");
  const stock = readFileSync(assets);

  const first = await desk.open();
  await first.click("Open a folder");
  await first.fill("Folder", game);
  await first.press("Enter");
  await first.sees("Translate THE MISSING");
  await first.screenshot("new-project");
  await first.click("Create project");
  await first.fill("Translation", TEXT);
  await first.system.requestClose();
  await first.closed();

  const app = await desk.open(join(desk.folder, "Sova/THE MISSING"));
  await app.sees(TEXT, EDITOR);
  await app.click("Pack into game");
  await app.sees("dialogue", "[role=dialog]");
  await app.press("Enter");
  await app.sees("The game has 1 translated line.");
  const packed = readFileSync(assets);
  expect(packed.includes(TEXT)).toBe(true);

  await app.click("msg0102en");
  await isAt(app, "msg:1020000");
  await app.find(`${EDITOR}:focus`);
  await openRow(app, "msg:1020002");
  await paste(app, "Сходинка ".repeat(1927).concat("ще одна."));
  await app.sees("32,773 of 32,767 bytes");
  await app.find("[data-check=length]");
  // The search is begun before the file's lines have come, and keeps the focus.
  const release = app.system.hold("list_lines");
  await app.click("msg0101en");
  await app.fill("Search", "ferry");
  release();
  await lists(app, 1);
  await app.click("Dashboard");

  await app.click("Pack into game");
  await app.sees("msg:1020002", "[role=alert]");
  await app.sees("32,773 bytes", "[role=alert]");
  await app.sees("Сходинка ".repeat(7).slice(0, 60), "[role=alert]");
  expect(readFileSync(assets).equals(packed)).toBe(true);
  await app.look({ theme: "light", language: "uk" });
  await app.click("Перейти →");
  await isAt(app, "msg:1020002");
  await app.find(`${row("msg:1020002")}[aria-current=true]`);
  await app.screenshot("overflow");

  await app.click("Відновити");
  await app.sees("Відновити оригінальну гру?");
  await app.press("Enter");
  await app.sees("Гра знову має оригінальні файли.");
  expect(readFileSync(assets).equals(stock)).toBe(true);
});

test("every overlong line can be reached from the bar, even one that is not for translation", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const overlong = ["msg:1010003", "msg:10010005"];
  put(desk, project, Object.fromEntries(overlong.map((id) => [id, "я".repeat(16_384)])));
  desk.sova("dialog-fix", project, "off");
  const app = await desk.open(project);
  await app.find(EDITOR);
  await app.press("Ctrl+p");
  await app.sees("1 of 2");
  for (const id of overlong) {
    await app.click("Go to row");
    await isAt(app, id);
    await app.find(`${row(id)}[aria-current=true]`);
    await app.click("Next problem");
  }

  // Other notices leave it be, and it takes room of its own.
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.press("Ctrl+y");
  await app.sees("There is nothing to redo");
  const [bar, below] = await Promise.all(
    ["[data-bar]", "[data-bar] + *"].map((it) => app.page.locator(it).boundingBox()),
  );
  expect([below?.y, (below?.y ?? 0) + (below?.height ?? 0)]).toEqual([(bar?.y ?? 0) + (bar?.height ?? 0), 600]);
  await app.screenshotEveryLook("blocked");
});

test("typing reaches the disk with no further action, and outlasts a crash", async ({ desk }) => {
  const { project } = desk.sample("goodlife");
  const app = await desk.open(project);
  await app.fill("Translation", "Вітаємо в селі");
  const table = join(desk.folder, "lines.csv");
  await eventually("the text to be saved", () => {
    desk.sova("export", project, table);
    return readFileSync(table, "utf8").includes("Вітаємо в селі");
  });
  await app.find("[data-saving=saved]");

  await app.crash();
  await (await desk.open(project)).sees("Вітаємо в селі", EDITOR);
});

test("a wrong folder and a truncated game file are named, with the remedy", async ({ desk }) => {
  const game = join(desk.folder, "game");
  desk.sova("sample", "missing", game);
  const assets = join(game, "TheMISSING_Data/resources.assets");
  writeFileSync(assets, readFileSync(assets).subarray(0, 2000));

  const app = await desk.open(join(desk.folder, "nowhere"));
  await app.sees("nowhere is not a Sova project");
  await app.click("Open a folder");
  const empty = join(desk.folder, "empty");
  mkdirSync(empty);
  await app.fill("Folder", empty);
  await app.press("Enter");
  await app.sees(`${empty} holds no Unity game`);
  await app.fill("Folder", game);
  await app.press("Enter");
  await app.click("Create project");
  await app.sees(`${assets} cannot be read`);
  await app.sees("verify the game’s files in Steam");
  await app.screenshot("bad-game");

  // The reason inside the error is in the window's language too.
  await app.look({ theme: "light", language: "uk" });
  await app.click("Створити проєкт");
  await app.sees("файл обірваний: має бути");
  await app.screenshot("bad-game-uk");
});
