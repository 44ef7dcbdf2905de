// What only the real program has: the embedded interface, Tauri's own transport and permissions, and the system's
// close button, drags and file dialogs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { expect, test as plainTest } from "vitest";
import { EDITOR, put } from "../lines";
import { NativeDesk } from "./window";

const TEXT = "Останній пором";

const test = plainTest.extend<{ desk: NativeDesk }>({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  desk: async ({}, use) => {
    const desk = new NativeDesk();
    await use(desk);
    await desk.clear();
  },
});

function assetsOf(game: string): Buffer {
  return readFileSync(join(game, "TheMISSING_Data/resources.assets"));
}

test("typing survives the close button and Ctrl+Q, and packs", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const open = await desk.prepare();

  const first = await open(project);
  await first.find(`${EDITOR}:focus`);
  const closeButton = desk.closeButton();
  await first.type("Останній");
  closeButton();
  await first.closed();

  const second = await open(project);
  await second.sees("Останній", `${EDITOR}:focus`);
  const typeAndQuit = second.driver.actions().sendKeys(Key.END, " пором").keyDown(Key.CONTROL).sendKeys("q");
  // The window may be gone before the driver answers.
  await typeAndQuit.perform().catch(() => undefined);
  await second.closed();

  const app = await open(project);
  await app.sees(TEXT, EDITOR);
  await app.click("Pack into game");
  await app.sees("dialogue", "[role=dialog]");
  await app.click("Pack");
  await app.sees("The game has 1 translated line.");
  expect(assetsOf(game).includes(TEXT)).toBe(true);
});

test("a patch and a game's folder are dragged in from another program", async ({ desk }) => {
  const { game, project } = desk.sample("missing");
  const patch = join(desk.folder, "Переклад 1.SOVA");
  put(desk, project, { "msg:1010000": TEXT });
  desk.sova("release", project, patch);

  const app = await desk.open();
  await desk.drop(patch, () => app.sees("Drop"));
  await app.sees("1 line", "[role=dialog]");
  await desk.drop(game, () => app.sees("Drop a .sova file, or the game’s folder"));
  await app.click("Install");
  await app.sees("is installed");
  expect(assetsOf(game).includes(TEXT)).toBe(true);
});

test("an export goes where the system's Save dialog says", async ({ desk }) => {
  const app = await desk.open(desk.sample("goodlife").project);
  await app.click("Exchange");
  await app.click("PO");
  await app.click("Export…");
  const file = join(desk.folder, "village.po");
  await desk.saveAs("Export", file);
  await app.sees("Saved village.po");
  expect(readFileSync(file, "utf8")).toMatch(/^msgid ".*marrow/m);
});
