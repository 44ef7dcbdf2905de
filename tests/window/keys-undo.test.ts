// One undo takes back the last thing that was done, wherever the focus is.
import { expect } from "vitest";
import { test } from "./fixture";
import { openWorkshop } from "./fonts";
import { exported, fieldText, openLines, timesCalled } from "./keys";
import { EDITOR, isAt, openRow, paste, row } from "./lines";

test("Ctrl+Z after a replace takes back the replace, and then the typing", async ({ desk }) => {
  const others = (name: string): string[] => Array.from({ length: 20 }, (_, at) => `${name} ${at}`);
  const { app, holds } = await openLines(desk, "", ...others("Наомі"));
  await app.type("Привіт");
  await app.press("Ctrl+h");
  await app.fill("Find", "Наомі");
  await app.fill("Replace with", "Неомі");
  await app.click("Change 20 lines");
  await app.sees("Changed 20 lines");
  await app.find(`${EDITOR}:focus`);
  await app.press("Ctrl+z");
  await holds("Привіт", ...others("Наомі"));
  await app.press("Ctrl+z");
  await holds("", ...others("Наомі"));
  await app.press("Ctrl+y", "Ctrl+Shift+z");
  await holds("Привіт", ...others("Неомі"));
});

test("undoing a letter typed in an approved line approves it again, saved or not", async ({ desk }) => {
  const { app, holds } = await openLines(desk, ["Так", "approved"]);
  await app.type("и");
  await holds("Таки");
  await app.press("Ctrl+z");
  await holds(["Так", "approved"]);

  await app.type("и");
  await app.press("Ctrl+z", "Ctrl+Enter");
  await app.type("Ні");
  await holds(["Так", "approved"], "Ні");
});

test("an undo goes back to its line even when the filter only keeps it", async ({ desk }) => {
  const { app, ids, holds } = await openLines(desk);
  await app.click("Filter");
  await app.click("Untranslated");
  await app.press("Escape");
  await openRow(app, ids[2] ?? "");
  await app.type("три");
  await app.press("Ctrl+Enter", "Ctrl+z");
  await app.type("чі");
  await holds("", "", "тричі");
  await app.sees("Untranslated", "[data-filters]");
});

test("whatever replaces typed text is its own step, and typing goes on from the caret", async ({ desk }) => {
  const { app, ids, holds } = await openLines(desk);
  await app.type("сіра сова");
  await app.press("Ctrl+d", "Ctrl+z");
  await holds("сіра сова");
  await app.press("Ctrl+a");
  await app.type("ой");
  await app.press("Ctrl+z");
  await holds("сіра сова");
  await app.press("Home");
  await paste(app, "велика ");
  await app.press("Ctrl+z");
  await app.type("мала ");
  await holds("мала сіра сова");

  await app.press("Alt+Down", "Ctrl+z");
  await isAt(app, ids[0] ?? "");
  await holds("сіра сова");
});

test("Ctrl+Z in a comment or a dialog first takes back what was typed there", async ({ desk }) => {
  const { app, holds } = await openLines(desk);
  await app.type("сова");
  await app.press("Ctrl+m");
  await app.type("чому?");
  await app.press("Ctrl+z");
  await expect.poll(() => app.page.inputValue("#new-comment")).toBe("");
  await app.press("Ctrl+z");
  await holds();
  await app.press("Ctrl+y", "Ctrl+y");
  await expect.poll(() => app.page.inputValue("#new-comment")).toBe("чому?");

  await app.press("Ctrl+h");
  await app.fill("Find", "сова");
  await app.fill("Replace with", "пугач");
  await app.press("Ctrl+z");
  expect([await fieldText(app, "Find"), await fieldText(app, "Replace with")]).toEqual(["сова", ""]);
  await app.press("Ctrl+z", "Ctrl+z", "Ctrl+z", "Escape");
  expect(await app.page.inputValue("#new-comment")).toBe("чому?");
  await holds("сова");
  expect(timesCalled(app, "undo")).toBe(1);
});

test("typing goes on in a linked repeat before it is saved, and is undone there", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const said = (): Record<string, string>[] =>
    exported(desk, project).filter(({ file, source }) => file === "msg0601en" && source === "Yes");
  const [first = "", second = ""] = said().map(({ id }) => id);
  const app = await desk.open(project);
  await app.click("msg0601en");
  await openRow(app, first);
  const release = app.system.hold("save_text");
  await app.type("Так");
  await openRow(app, second);
  await app.type(", звісно");
  release();
  const texts = (): unknown[] => said().map(({ translation }) => translation);
  await expect.poll(texts).toEqual(["Так, звісно", "Так, звісно"]);

  await app.press("Ctrl+z");
  await expect.poll(texts).toEqual(["Так", "Так"]);
  await expect.poll(() => app.text(EDITOR)).toBe("Так");
  await isAt(app, second);
  await app.sees("Так", row(first));
});

test("Ctrl+Z in a box's cell takes back the size and pins nothing", async ({ desk }) => {
  const app = await desk.open(desk.sample("missing").project);
  await app.click("Boxes");
  const cell = await app.control("Width of");
  const stock = await cell.inputValue();
  await cell.click();
  await app.press("Ctrl+a");
  const release = app.system.hold("set_box_side");
  await app.type("250\n");
  await app.press("Ctrl+z");
  release();
  await app.sees("Undone: a change to boxes");
  await expect.poll(() => cell.inputValue()).toBe(stock);

  // A size that was refused, or is not entered yet, is the last thing done.
  await app.press("Ctrl+a");
  await app.type("-4\n");
  await app.find("[aria-invalid=true]");
  await app.press("Ctrl+z");
  expect(await cell.inputValue()).toBe(stock);
  await app.press("Ctrl+a");
  await app.type("99");
  await app.press("Ctrl+z", "Tab");
  expect(await cell.inputValue()).toBe(stock);
  await app.find("[data-saving=saved]");
  await app.sees("Set by hand 0");
  expect([timesCalled(app, "set_box_side"), timesCalled(app, "undo")]).toEqual([2, 1]);
});

test("Ctrl+Z on the Fonts screen takes back the change and leaves the search", async ({ desk }) => {
  const app = await desk.open(desk.sample("goodlife").project);
  await openWorkshop(app);
  await app.fill("Find glyphs", "u+0416");
  await app.sees("U+0416", "aside");
  const stock = await fieldText(app, "Advance");
  for (const focus of ["Advance", "Find glyphs"]) {
    await app.fill("Advance", "41\n");
    await app.sees("Metrics set by hand");
    await app.click(focus);
    await app.press("Ctrl+z");
    await expect.poll(() => fieldText(app, "Advance")).toBe(stock);
    expect(await fieldText(app, "Find glyphs")).toBe("u+0416");
  }

  // Saved by now or not.
  await app.fill("Advance", "42");
  await app.press("Ctrl+z", "Tab");
  await expect.poll(() => fieldText(app, "Advance")).toBe(stock);
  await app.find("[data-saving=saved]");
  await expect.poll(() => app.text("aside")).not.toContain("By hand");
});

test("a long burst of typing, jumps and undos ends as it would at leisure", async ({ desk }) => {
  const { app, ids, holds } = await openLines(desk);
  type Line = { text: string; state: string };
  const lines: Line[] = ids.map(() => ({ text: "", state: "draft" }));
  const history: [at: number, before: Line][] = [];
  let [at, seed] = [0, 12];
  const line = (): Line => lines[at] as Line;
  function set(next: Partial<Line>): void {
    const after = { ...line(), ...next };
    if (after.text !== "" && (after.text !== line().text || after.state !== line().state)) {
      history.push([at, line()]);
      lines[at] = after;
    }
  }
  const move = (by: number): number => (at + by + ids.length) % ids.length;
  const effects: Record<string, () => unknown> = {
    "Alt+3": () => set({ state: "approved" }),
    "Ctrl+Enter": () => {
      if (line().state !== "approved") set({ state: "review" });
      at = Math.min(at + 1, ids.length - 1);
    },
    "Ctrl+j": () => {
      at = ids.map((_, by) => move(by + 1)).find((next) => lines[next]?.text === "") ?? at;
    },
    "Ctrl+z": () => {
      const [where, before] = history.pop() ?? [at, line()];
      [at, lines[where]] = [where, before];
    },
  };
  for (let turn = 0; turn < 40; turn++) {
    seed = (seed * 48271) % 2147483647;
    const release = app.system.hold(["save_text", "rows", "find_lines", "undo", "finish_line"][turn % 5] as string);
    if (seed % 3 > 0) {
      await app.type(`с${turn}`);
      set({ text: `${line().text}с${turn}`, state: line().state === "review" ? "review" : "draft" });
    }
    const [chord, effect] = Object.entries(effects)[(seed >> 4) % 4] as [string, () => unknown];
    await app.press(chord);
    effect();
    setTimeout(release, seed % 120);
  }
  await holds(...lines.map(({ text, state }): string | [string, string] => (state === "draft" ? text : [text, state])));
});
