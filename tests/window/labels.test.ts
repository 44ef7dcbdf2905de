import { expect } from "vitest";
import { test } from "./fixture";

const PANEL = "section[aria-label='In its label']";
const VERDICT = `${PANEL} [data-verdict]`;

test("a label is previewed in its rectangle, fitted, and sized by hand", async ({ desk }) => {
  const { project } = desk.sample("unity");
  const app = await desk.open(project);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.page.getByRole("grid").getByText("New Game").click();
  await app.fill("Translation", "Нова гра");
  await app.sees("Fits", VERDICT);
  expect(await app.text()).not.toContain("In the game’s font");

  await app.fill("Translation", "Розпочати зовсім нову гру");
  await app.sees("Made to fit", VERDICT);
  await app.sees("was 220", PANEL);
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("label-fitted");

  const size = await app.control("Size");
  const fitted = await size.inputValue();
  await app.fill("Size", "30");
  await app.press("Enter");
  await app.sees("Cut off", VERDICT);
  await app.sees("The game will cut this text off");
  await app.screenshotEveryLook("label-cut");
  await app.press("Ctrl+z");
  await app.sees("Made to fit", VERDICT);
  await expect.poll(() => size.inputValue()).toBe(fitted);

  await app.fill("Size", "huge");
  await app.press("Enter");
  await app.sees("is not a size", PANEL);
  await app.screenshot("label-refused");
  await app.press("Escape");

  await app.fill("Width", "400");
  await app.press("Enter");
  await app.sees("Fits", VERDICT);
  await app.click("Forget the sizes set by hand");
  await app.sees("Made to fit", VERDICT);
  await app.click("Shrink and widen all labels to fit");
  await app.sees("Cut off", VERDICT);
});
