import { expect } from "vitest";
import { test } from "./fixture";
import { EDITOR, isAt, openRow, row } from "./lines";

// Each says "Wait!".
const [FIRST, SECOND, THIRD] = ["msg:1010006", "msg:1010008", "msg:1010011"];

test("repeats share a translation, until one is unlinked for its own speaker", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await openRow(app, "msg:1010001");
  await app.sees("recording V_JM_002", "aside");
  await openRow(app, FIRST);
  await app.sees("×3", row(FIRST));
  await app.sees("Speaker 1", "aside");

  // With no pause, so that the repeat is reached before the text is saved.
  await app.type("Стривай");
  await app.press("Alt+Down", "Alt+Down");
  await app.type("!");
  await isAt(app, SECOND);
  await expect.poll(() => app.text(EDITOR)).toBe("Стривай!");
  await app.sees("Стривай!", row(FIRST));
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("repeats");

  await openRow(app, THIRD);
  await app.sees("Speaker 3", "aside");
  await app.click("Unlink");
  await app.fill("Translation", "Пугу!");
  await app.sees("Пугу!", row(THIRD));
  await app.sees("×2", row(SECOND));
  expect(await app.text(row(THIRD))).not.toContain("×");
  expect(await app.text(row(SECOND))).toContain("Стривай!");
  await app.screenshot("repeats-unlinked");

  await app.click("Link");
  await app.sees("Стривай!", EDITOR);
  await app.sees("×3", row(THIRD));
  await app.press("Ctrl+z");
  await app.sees("Пугу!", EDITOR);
  await app.sees("×2", row(SECOND));
});
