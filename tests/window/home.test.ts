import { expect } from "vitest";
import { test } from "./fixture";

test("one click opens a sample game, and Home then lists it with its progress", async ({ desk }) => {
  const app = await desk.open();
  await app.sees("No projects yet");
  await app.click("Sample like THE MISSING");
  await app.fill("Translation", "Привіт");
  await app.click("Home");
  await app.sees("THE MISSING sample");
  await expect.poll(() => app.text()).toMatch(/[1-9]\d*% translated/);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("home");
});
