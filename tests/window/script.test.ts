import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { App } from "./app";
import { test } from "./fixture";
import { EDITOR, isAt, lists, openRow, put, row } from "./lines";
import { ROOT, type Scratch } from "./scratch";

const PICTURE = join(ROOT, "docs/images/dashboard.png");
const [FIRST, SECOND, THIRD] = ["msg:1010000", "msg:1010001", "msg:1010002"];

async function types(app: App, text: string): Promise<void> {
  await app.type(text);
  await app.sees(text, EDITOR);
}

test("lines are named as a scene and given a speaker, who is described once", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await isAt(app, FIRST);
  await app.click("Name and describe: Speaker 0");
  await app.type("Mira");
  await app.page.getByLabel("Gender").selectOption("female");
  await app.fill("How they address others", "ти to Jonah");
  await app.screenshot("speaker-describe");
  await app.press("Enter");
  await app.sees("Mira", row(SECOND));
  await app.sees("ти to Jonah", "[aria-label=Editor]");

  await (await app.find(row(THIRD))).click({ modifiers: ["Shift"] });
  await app.click("Name these lines as a scene…");
  await app.type("The pier");
  await app.press("Enter");
  await app.click("The pier");
  await lists(app, 3);

  await openRow(app, THIRD);
  await app.press("Ctrl+u");
  await app.type("mira");
  await app.screenshot("speaker-set");
  await app.press("Enter");
  await app.sees("Mira", row(THIRD));
  await app.press("Ctrl+z");
  await app.sees("Speaker 1", row(THIRD));

  await app.click("Rename the scene: The pier");
  await app.type("Harbour");
  await app.press("Enter");
  await app.find("[aria-label=Scenes] [aria-current=true][title^=Harbour]");
  await lists(app, 3);
  await app.click("Speakers");
  await app.sees("ти to Jonah", "[role=dialog]");
  await app.screenshot("speakers");
  expect(await app.unnamedControls()).toEqual([]);
  await app.page.locator("[role=dialog] li button").nth(1).click();
  await app.sees("Mira", "[data-filters]");
});

test("go to takes the number that a play-test shows or an id, and typing follows it", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const [id = "", number = ""] = desk.sova("find", project, "coat").split("\t");
  const app = await desk.open(project);
  await isAt(app, FIRST);
  await app.press("Ctrl+g");
  await app.type("99999");
  await app.sees("No line has this number or id.");
  await app.press("Ctrl+a");
  await app.type(number);
  await app.press("Enter");
  await types(app, "Пальто");
  await isAt(app, id);
  await app.sees(number, "[data-number]");
  await app.press("Ctrl+g");
  await app.type("1010001");
  await app.press("Enter");
  await isAt(app, SECOND);
});

test("keys pressed while a scene or a speaker is being saved go where they were meant", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await isAt(app, FIRST);
  for (const [command, open, number, id] of [
    ["name_scene", () => app.click("Name these lines as a scene…"), "2", SECOND],
    ["set_speaker", () => app.press("Ctrl+u"), "3", THIRD],
  ] as const) {
    const release = app.system.hold(command);
    await open();
    await app.type("Pier\n");
    await expect.poll(() => app.system.calls.some((call) => call.command === command)).toBe(true);
    await app.press("Ctrl+g");
    release();
    await app.sees(command === "name_scene" ? "In the scene" : "The speaker is changed");
    await app.type(`${number}\nТак`);
    await isAt(app, id);
    await app.sees("Так", EDITOR);
  }
});

test("a speaker's name is typed over, and a file is listed by its own name", async ({ desk }) => {
  const app = await desk.open(desk.sample("unity").project);
  await app.sees("strings.csv StreamingAssets", "[aria-label=Files]");
  await app.page.getByRole("grid").getByText("You must be the new keeper").click();
  await app.click("Name and describe: Marta");
  await app.type("Марта\n");
  await app.control("Name and describe: Марта");
});

test("a review with nothing left says so, and is ended there", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await isAt(app, FIRST);
  await app.click("Review");
  await app.sees("Nothing here waits for review");
  await app.click("Stop reviewing");
  await isAt(app, FIRST);
});

test("the smallest Ukrainian window names the other language and keeps a script's length", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.look({ language: "uk", theme: "light" });
  await app.sees("японська", "aside");
  await app.press("Ctrl+r");
  await types(app, "Пором.");
  await app.sees("6 / 35", "[data-length]");
  expect(await app.page.locator("[data-length]").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("a screenshot is chosen, dropped or pasted, and removed", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  const shows = (id: string): Promise<unknown> => app.find(`${row(id)} [aria-label="Has a screenshot"]`);
  await isAt(app, FIRST);
  await app.click("Attach a screenshot…");
  await app.system.pick(PICTURE);
  await shows(FIRST);
  await openRow(app, SECOND);
  await app.system.drop(join(ROOT, "README.md"));
  await app.sees("it is not a PNG or JPEG picture");
  await app.system.drop(PICTURE);
  await shows(SECOND);
  await openRow(app, THIRD);
  await app.page.locator(EDITOR).evaluate(
    (editor, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))], "a.png", { type: "image/png" }),
      );
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    readFileSync(PICTURE, "base64"),
  );
  await shows(THIRD);
  await app.click("Screenshot 1");
  const picture = await app.find("[role=dialog] img");
  await expect.poll(() => picture.evaluate((it: HTMLImageElement) => it.naturalWidth)).toBeGreaterThan(1000);
  await app.screenshot("screenshot-large");
  await app.press("Escape");
  await app.click("Remove the screenshot");
  await expect.poll(() => app.page.getByLabel("Has a screenshot").count()).toBe(2);
  await app.press("Ctrl+z");
  await shows(THIRD);
});

test("a script is translated, approved and sent back in place", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  const passage = (id: string): string => `[aria-label=Script] [data-id="${id}"]`;
  await isAt(app, FIRST);
  await app.press("Ctrl+r");
  await app.type("Перший");
  await app.press("Ctrl+Enter");
  await app.type("Другий");
  await app.press("Alt+Enter");
  await app.type("Третій");
  await app.press("Ctrl+Shift+Enter");
  await app.type("Коротше");
  await app.press("Enter");
  for (const [id, text, state] of [
    [FIRST, "Перший", "In review"],
    [SECOND, "Другий", "Approved"],
    [THIRD, "Третій", "Has comments"],
  ] as const) {
    await app.find(`${passage(id)} [aria-label="${state}"]`);
    expect(await app.text(`${passage(id)} p[lang=uk]`)).toBe(text);
  }
  expect(await app.unnamedControls()).toEqual([]);
  await app.page.locator(passage(SECOND)).click();
  await app.type("!");
  await app.sees("Другий!", EDITOR);
});

/** The Good Life's sample with many records of different lengths. */
function longProject(desk: Scratch, count: number): string {
  const { game } = desk.sample("goodlife");
  const records = Array.from({ length: count }, (_, at) => {
    const text = Buffer.from(`Line ${at + 1}.${" The ferry came in at midnight.\n".repeat(at % 4)}`);
    const key = Buffer.alloc(8);
    key.writeUInt32LE(at);
    return Buffer.concat([key, Buffer.of(text.length), text]);
  });
  const file = readdirSync(game, { recursive: true, encoding: "utf8" }).find((it) => it.endsWith("English")) ?? "";
  writeFileSync(join(game, file), Buffer.concat([Buffer.from(Uint32Array.of(count).buffer), ...records]));
  const project = join(desk.folder, "long");
  desk.sova("init", project, "--game", game, "--lang", "uk");
  return project;
}

test("a long script scrolls without a jolt, to its very end, with few of its lines drawn", async ({ desk }) => {
  const count = 3000;
  const app = await desk.open(longProject(desk, count));
  await app.find("[data-line]");
  await app.press("Ctrl+r", "Ctrl+g");
  await app.type("1500");
  await app.press("Enter");
  await app.sees("#1500", "[data-number]");
  const script = await app.find("[aria-label=Script]");
  const isInView = (css: string): Promise<boolean> =>
    app.page
      .locator(css)
      .evaluate((it) => it.getBoundingClientRect().top > 80 && it.getBoundingClientRect().bottom <= innerHeight + 1);
  await expect.poll(() => isInView(EDITOR)).toBe(true);

  // The line in the middle moves by exactly as much as is scrolled, as pages of lines come and go.
  const jolts = await script.evaluate(async (script) => {
    const jolts: number[] = [];
    for (const step of [...Array(25).fill(-250), ...Array(50).fill(250)]) {
      const line = [...script.querySelectorAll<HTMLElement>("[data-index]")].find(
        (it) => it.getBoundingClientRect().top > 350,
      );
      const top = (): number =>
        script.querySelector(`[data-index="${line?.dataset.index}"]`)?.getBoundingClientRect().top ?? 0;
      const before = top();
      script.scrollTop += step;
      do for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      while (script.querySelector("[aria-busy=true]"));
      jolts.push(Math.abs(before - step - top()));
    }
    return jolts;
  });
  expect(Math.max(...jolts)).toBeLessThan(2);

  await script.evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await app.sees(`Line ${count}.`, "[aria-label=Script]");
  await expect.poll(() => isInView(`[data-index="${count - 1}"]`)).toBe(true);
  expect(await script.locator("article").count()).toBeLessThan(100);
  await app.type("Назад");
  await app.sees("Назад", EDITOR);
  await expect.poll(() => isInView(EDITOR)).toBe(true);
  await script.evaluate((it) => it.scrollTo(0, 0));
  await expect.poll(() => isInView('[data-index="0"]')).toBe(true);
});

test("approving a line that blocks a pack asks, and Review finds what waits under any filter", async ({ desk }) => {
  const { project } = desk.sample("missing");
  put(desk, project, { [SECOND]: ["Привіт", "review"] });
  const app = await desk.open(project);
  await isAt(app, FIRST);
  await app.press("Ctrl+f");
  await app.type("coat");
  await lists(app, 1);
  await app.click("Review");
  await isAt(app, SECOND);
  await types(app, " {7}");
  await app.press("Ctrl+Enter");
  await app.sees("Approve a line that blocks packing?");
  await app.screenshot("approve-blocked");
  await app.press("Escape");
  await app.find(`${row(SECOND)} [aria-label="In review"]`);
  await app.press("Alt+3");
  await app.click("Approve anyway");
  await app.find(`${row(SECOND)} [aria-label="Approved"]`);
});

test("the open line and half a comment outlast a dialog, a change of language and the window", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const app = await desk.open(project);
  await openRow(app, THIRD);
  await types(app, "Раз");
  await app.press("Ctrl+Shift+Enter");
  await app.type("Пів думки");
  await app.page.mouse.click(5, 5);
  await app.press("Ctrl+,");
  await app.click("Українська");
  await app.sees("Налаштування", "[role=dialog]");
  await app.press("Escape");
  await app.type(", два");
  await app.sees("Раз, два", EDITOR);
  await app.system.requestClose();
  await app.closed();

  const again = await desk.open(project);
  await isAt(again, THIRD);
  await again.type(", три");
  await again.sees("Раз, два, три", EDITOR);
  await again.press("Ctrl+m");
  expect(await again.page.locator("#new-comment").inputValue()).toBe("Пів думки");
});

test("panes are dragged, text grows, and problems leave room to type in the smallest window", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  const box = async (css: string): Promise<DOMRect> =>
    (await app.find(css)).evaluate((it) => it.getBoundingClientRect().toJSON());
  await isAt(app, FIRST);
  const [before, sash] = [await box("aside"), await box("[data-pane=side]")];
  await app.page.mouse.move(sash.x + 2, 400);
  await app.page.mouse.down();
  await app.page.mouse.move(sash.x - 58, 400);
  await app.page.mouse.up();
  expect((await box("aside")).width - before.width).toBeCloseTo(60, -1);
  await app.page.locator("[data-pane=side]").dblclick();
  expect((await box("aside")).width).toBe(before.width);

  await app.page.keyboard.press("Control+=");
  await expect.poll(() => app.page.locator(EDITOR).evaluate((it) => getComputedStyle(it).fontSize)).toBe("15px");
  await app.press("Ctrl+0");

  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.look({ language: "uk", theme: "light" });
  await app.fill("Переклад", " Прuвіт  {7} 12 😀");
  await app.find("[data-check]:nth-child(3)");
  expect((await box(".cm-editor")).height).toBeGreaterThan(3 * 21 + 12);
  await app.screenshot("three-problems");
  for (const screen of ["Зображення", "Обмін", "Шрифти"]) {
    await app.click(screen);
    await app.screenshot(`small-${screen}`);
    expect(await app.clippedButtons(), screen).toEqual([]);
  }
});
