import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { App } from "./app";
import { eventually } from "./eventually";
import { test } from "./fixture";
import type { Desk } from "./harness";
import { put } from "./lines";

const CHAT = {
  "msg:6010000": "ти ще не спиш?",
  "msg:6010001": "Так, не сплю",
  "msg:6010002": "Зустрінь сьогодні останній пором. Візьми ліхтарик і, будь ласка, нічого не кажи моєму братові.",
  "msg:6010003": "Навіщо? Невже щось трапилося на маяку?",
  "msg:6010004": "Ще ні.",
};

async function openTranslated(desk: Desk): Promise<{ app: App; game: string; project: string }> {
  const { game, project } = desk.sample("missing");
  put(desk, project, CHAT);
  desk.sova("dialog-fix", project, "off");
  return { app: await desk.open(project), game, project };
}

/** The width and the height that the game's own file holds. An entry starts with its enum, as text and as a number. */
function inGame(game: string, box: number, slot: number): number[] {
  const file = readFileSync(join(game, "TheMISSING_Data/resources.assets"));
  const entry = file.indexOf(Buffer.concat([Buffer.from(`${box}\0`), Buffer.from(Int32Array.of(box, 4).buffer)]));
  return [0, 4].map((side) => file.readFloatLE(entry + 16 + 8 * slot + side));
}

async function onScreen(app: App, box: number, slot: number): Promise<number[]> {
  const sides = ["Width", "Height"].map((side) => app.control(`${side} of ${box} in size ${slot}`));
  return Promise.all(sides.map(async (field) => Number(await (await field).inputValue())));
}

async function pack(app: App): Promise<void> {
  await app.click("Pack into game");
  await app.sees("Packed");
}

test("Auto-fit previews its changes, applies them to one slot and is undone", async ({ desk }) => {
  const { app, game } = await openTranslated(desk);
  const stock = [0, 1].map((slot) => inGame(game, 6010003, slot));
  await app.click("Boxes");
  await app.sees("size 1 looks like the English");
  const measured = await onScreen(app, 6010003, 1);
  expect(measured[1]).toBe(76);

  await app.click("Auto-fit…");
  await app.sees("No size will change");
  await app.click("Ratio");
  await app.sees("6 sizes will change");
  await (await app.control("Padding")).focus();
  await app.press("End");
  // 38 characters for 19, and half as much again.
  const width = (stock[1]?.[0] ?? 0) * 3;
  await app.sees(`${width} × 52`, "[role=dialog]");
  await app.screenshot("boxes-autofit");
  expect(await app.unnamedControls()).toEqual([]);
  await app.click("Apply");
  await app.sees("Auto-fit settings are saved");
  await eventually("the wider box", async () => (await onScreen(app, 6010003, 1))[0] === width);

  await app.click("Undo");
  await app.sees("Undone");
  await eventually("the measured box", async () => (await onScreen(app, 6010003, 1))[0] === measured[0]);
  await pack(app);
  expect([0, 1].map((slot) => inGame(game, 6010003, slot))).toEqual([stock[0], measured]);
});

test("a typed size may have a comma, and a bad one is refused beside its field", async ({ desk }) => {
  const { app, game } = await openTranslated(desk);
  await app.click("Boxes");
  for (const typed of ["", "-4", "NaN"]) {
    await app.fill("Width of 6010001 in size 1", typed);
    await app.press("Enter");
    await app.sees("use a number above 0", "[role=alert]");
    await app.find("input[aria-invalid=true]");
    if (typed === "-4") await app.screenshot("boxes-refused");
    await app.press("Escape");
  }
  await app.sees("Set by hand 0");
  await app.press("Down", "Up");
  await app.type("312,5");
  await app.press("Enter");
  await app.sees("Set by hand 1");
  await pack(app);
  expect(inGame(game, 6010001, 1)).toEqual([312.5, 52]);

  await app.click("Forget the size set by hand");
  await app.sees("Set by hand 0");
});

test("a box that is too small is found by the filter and fixed with one click", async ({ desk }) => {
  const { app } = await openTranslated(desk);
  await app.click("Boxes");
  await app.fill("Height of 6010002 in size 1", "76");
  await app.press("Enter");
  await app.sees("needs");
  await app.screenshot("boxes-unfit");
  await app.click("Does not fit 1");
  await app.find("[role=table][aria-rowcount='2']");
  await app.click("Make it fit");
  await app.sees("Every translation fits its box");
  await app.click("Show all boxes");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("boxes");
});

test("the bubble on the Lines screen follows the typing", async ({ desk }) => {
  const { app, project } = await openTranslated(desk);
  await app.click("Boxes");
  await app.click("Auto-fit…");
  await app.click("Off");
  await app.click("Apply");
  await app.sees("Auto-fit is off");
  await app.click("Height of 6010004 in size 1");
  await app.click("Go to row");
  const preview = "section[aria-label='Chat bubble']";
  await app.sees("× 52 · measured", preview);

  await app.fill("Translation", "Поки що нічого, але до півночі ще далеко.");
  await app.screenshot("boxes-lines");
  await app.sees("× 76 (measured)", preview);
  await app.click("Make it fit");
  await app.sees("× 76 · measured", preview);
  expect(desk.sova("check", project, "--json")).not.toContain("msg:6010004");
});
