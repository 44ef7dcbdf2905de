import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import type { App } from "./app";
import { TOAST } from "./copies";
import { test } from "./fixture";
import type { Desk } from "./harness";
import { EDITOR, isAt, lists, openRow, put, row } from "./lines";
import { Scratch } from "./scratch";

const [FIRST, SECOND, THIRD] = ["msg:1010001", "msg:1010002", "msg:1010004"];

/** Olena, who has a computer of her own and works on the command line. */
function teammate(shared: string) {
  const computer = new Scratch();
  onTestFinished(() => computer.clear());
  const copy = join(computer.folder, "copy");
  computer.sova("join", shared, copy, "--name", "Olena");
  const sova = (command: string, ...args: string[]) => computer.sova(command, copy, ...args);
  return {
    sova,
    sends(texts: Parameters<typeof put>[2]) {
      sova("sync");
      put(computer, copy, texts);
      sova("sync");
    },
    /** Makes each replacement in a table of her copy, and imports it. */
    edits(...replacements: [string, string][]) {
      const table = replacements.reduce((table, [from, to]) => table.replace(from, to), this.reads());
      writeFileSync(join(computer.folder, "edited.csv"), table);
      sova("import", join(computer.folder, "edited.csv"));
    },
    /** Her whole copy as a table, after a sync. */
    reads() {
      const table = join(computer.folder, "all.csv");
      sova("sync");
      sova("export", table);
      return readFileSync(table, "utf8");
    },
  };
}

function team(desk: Desk) {
  const { project, game } = desk.sample("missing");
  const shared = join(desk.folder, "Drive", "missing-team");
  desk.sova("sync", project, shared);
  return { project, game, shared, olena: teammate(shared) };
}

function syncs(app: App): number {
  return app.system.calls.filter(({ command }) => command === "sync").length;
}

/** Opens a project, and waits for the sync that this starts. */
async function open(desk: Desk, project: string): Promise<App> {
  const app = await desk.open(project);
  await expect.poll(() => syncs(app)).toBe(1);
  await app.find("[data-sync]:not([data-sync=syncing])");
  return app;
}

async function conflicts(app: App, count: number): Promise<void> {
  await app.find("[data-saving=saved]");
  const found = await app.page.evaluate(() => window.callBridge("conflicts", '{"first":0,"count":0}'));
  expect(JSON.parse(found.body as string)[0]).toBe(count);
}

test("a lead shares a project, sees what arrives and what is passed over, and leaves", async ({ desk }) => {
  const shared = join(desk.folder, "Drive", "missing-team");
  const app = await desk.open(desk.sample("missing").project);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await openRow(app, FIRST);
  await app.type("Привіт");
  await app.click("Team");
  await app.sees("They do not need the game");
  await app.screenshotEveryLook("team-set-up");
  await app.click("Choose the shared folder…");
  await app.fill("Shared folder", shared);
  await app.press("Enter");
  await app.sees("All your work is sent", "main");

  const olena = teammate(shared);
  expect(olena.reads()).toContain("Привіт");
  olena.sends({ [SECOND]: "Два", [THIRD]: "Три" });
  writeFileSync(join(shared, "notes.txt"), "Monday");
  await app.click("Sync:");
  await app.sees("Olena: 2 lines", TOAST);
  await app.sees("Olena 2 lines", "[aria-label='What arrived']");
  await app.sees("notes.txt\nIt is not a file of this project.", "main");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("team");

  await app.click("Stop syncing…");
  await app.press("Enter");
  await app.control("Choose the shared folder…");
  expect(await app.page.locator("[data-sync]").count()).toBe(0);
});

test("the window syncs on opening, every few minutes and on closing, and is quiet about nothing", async ({ desk }) => {
  const { project, olena } = team(desk);
  olena.sends({ [SECOND]: "Два" });
  const app = await open(desk, project);
  await app.sees("Olena: 1 line", TOAST);
  await app.sees("Два", row(SECOND));
  await openRow(app, FIRST);
  await app.type("Один");
  await app.find("[data-sync=unsent]");
  await app.click("Home");
  await app.sees("Recent projects");
  expect(olena.reads()).toContain("Один");

  await app.page.clock.install();
  await app.click("missing-uk");
  await expect.poll(() => syncs(app)).toBe(3);
  await app.find("[data-sync=synced]");
  expect(await app.text(TOAST)).toBe("");
  olena.sends({ [THIRD]: "Три" });
  await app.page.clock.fastForward("03:01");
  await app.sees("Три", row(THIRD));

  await openRow(app, FIRST);
  await app.type(" і все");
  await app.system.requestClose();
  await app.closed();
  expect(olena.reads()).toContain("Один і все");
});

test("a folder that is gone does not nag, and one that hangs holds up neither saving nor closing", async ({ desk }) => {
  const { project, shared, olena } = team(desk);
  renameSync(shared, `${shared}-unplugged`);
  const app = await open(desk, project);
  await app.find("[data-sync=failed]");
  expect(await app.text(TOAST)).toBe("");
  await app.press("Ctrl+s");
  await app.sees("Could not sync", TOAST);
  await app.sees(shared, TOAST);

  renameSync(`${shared}-unplugged`, shared);
  app.system.hold("sync");
  await app.press("Ctrl+s");
  await app.find("[data-sync=syncing]");
  await openRow(app, FIRST);
  await app.type("Привіт");
  await app.system.requestClose();
  await app.closed();
  await open(desk, project);
  expect(olena.reads()).toContain("Привіт");
});

test("a teammate's text for the line being typed in moves nothing, and both are kept", async ({ desk }) => {
  const { project, olena } = team(desk);
  const app = await open(desk, project);
  await openRow(app, FIRST);
  await app.type("Добрий день");
  await app.press("Ctrl+s");
  await app.sees("Your work is sent", TOAST);
  await app.press("Left", "Left", "Left", "Left");
  olena.sends({ [FIRST]: "Вітаю" });

  await app.press("Ctrl+s");
  await app.sees("Вітаю", "[data-newer]");
  await conflicts(app, 0);
  await app.type("всім ");
  expect(await app.text(EDITOR)).toBe("Добрий всім день");
  await conflicts(app, 1);
  await app.sees("Добрий всім день", row(FIRST));
  await app.press("Ctrl+s");
  await app.find("[data-sync=synced]");
  olena.sova("sync");
  expect(olena.sova("conflicts")).toMatch(/Вітаю.*Добрий всім день|Добрий всім день.*Вітаю/s);

  await app.click("Filter");
  await app.click("In conflict");
  await lists(app, 1);
  await app.click("Dashboard");
  await app.click("Conflicts: 1");
  await app.sees("Conflicts", "main h1");
});

test("a word that is being composed outlives a sync, which names the new conflict", async ({ desk }) => {
  const { project, olena } = team(desk);
  const app = await open(desk, project);
  await openRow(app, FIRST);
  olena.sends({ [FIRST]: "Вітаю" });
  const release = app.system.hold("sync");
  await app.press("Ctrl+s");
  await app.find("[data-sync=syncing]");
  const ime = await app.page.context().newCDPSession(app.page);
  await ime.send("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
  await app.sees("にほ", row(FIRST));
  release();
  await app.sees("1 new conflict", TOAST);
  await ime.send("Input.insertText", { text: "日本" });
  await app.sees("日本", row(FIRST));
  expect(await app.text(EDITOR)).toBe("日本");
  await conflicts(app, 1);
  await app.page.locator(TOAST).getByRole("button", { name: "Show" }).click();
  await app.sees("Conflicts", "main h1");
  await app.sees("Вітаю", "main");
});

test("the open line keeps its place in a filtered list, and its newer text shows once it is left", async ({ desk }) => {
  const { project, olena } = team(desk);
  const app = await open(desk, project);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.click("Filter");
  await app.click("Untranslated");
  await app.press("Escape");
  await openRow(app, FIRST);
  await app.press(...Array<string>(20).fill("Alt+Down"));
  const line = (await (await app.find("[role=row][aria-current=true]")).getAttribute("data-id")) ?? "";
  await isAt(app, line);
  const place = await (await app.find(row(line))).boundingBox();
  olena.sends({ [FIRST]: "Один", [SECOND]: "Два", [line]: "Від Олени" });

  await app.press("Ctrl+s");
  await app.sees("Від Олени", "[data-newer]");
  await isAt(app, line);
  expect(await (await app.find(row(line))).boundingBox()).toEqual(place);
  expect(await app.text(EDITOR)).not.toContain("Від Олени");
  await app.screenshot("team-newer");
  await app.press("Alt+Down", "Alt+Up");
  await app.sees("Від Олени", EDITOR);

  // Nobody approves a text that they have not seen.
  olena.sends({ [line]: "Ще краще" });
  await app.press("Ctrl+s");
  await app.sees("Ще краще", "[data-newer]");
  await app.press("Alt+3");
  await app.sees("Ще краще", EDITOR);
  await app.find("[aria-label=Draft][aria-pressed=true]");
  await app.type("!");
  await conflicts(app, 0);
});

test("typing that overtakes the user's own change makes no conflict", async ({ desk }) => {
  const { project } = desk.sample("missing");
  const [repeat, other] = ["msg:1010006", "msg:1010011"];
  const app = await desk.open(project);
  await openRow(app, repeat);
  await app.type("Стій");
  await openRow(app, other);
  await app.click("Unlink");
  await app.control("Link");
  await app.fill("Translation", "Пугу");
  await app.press("Ctrl+z", "Ctrl+y");
  await app.type("!");
  await app.sees("Пугу!", row(other));

  const release = app.system.hold("set_linked");
  await app.click("Link");
  await app.page.locator(EDITOR).focus();
  await app.type("?");
  release();
  await app.sees("Пугу!?", row(repeat));
  await conflicts(app, 0);
});

test("a copy with no game is offered a teammate's newer build", async ({ desk }) => {
  const lead = new Scratch();
  onTestFinished(() => lead.clear());
  const { project, game } = lead.sample("missing");
  const [shared, copy] = [join(desk.folder, "missing-team"), join(desk.folder, "copy")];
  lead.sova("sync", project, shared);
  desk.sova("join", shared, copy);
  const app = await open(desk, copy);
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.fill("Translation", "Опівночі");
  put(lead, project, { "msg:1010000": "Пором" });

  const assets = join(game, "TheMISSING_Data/resources.assets");
  const stock = readFileSync(assets);
  stock.write("daybreak", stock.indexOf("midnight"));
  writeFileSync(assets, stock);
  lead.sova("update", project);
  lead.sova("sync", project);
  await app.press("Ctrl+s");
  await app.sees("another build of the game", TOAST);
  await app.click("Team");
  // The top bar is at its fullest.
  await app.screenshotEveryLook("team-other-build");
  await app.page.locator("main").getByRole("button", { name: "Update…" }).click();
  await app.page.getByRole("dialog").locator("[type=submit]").click();
  await app.page.locator("[aria-modal=true]").waitFor({ state: "detached" });
  await app.click("Lines");
  await app.sees("daybreak", "[role=grid]");
});

test("a newcomer gives a name and joins with no game", async ({ desk }) => {
  const lead = new Scratch();
  onTestFinished(() => lead.clear());
  const { project } = lead.sample("missing");
  const shared = join(desk.folder, "missing-team");
  put(lead, project, { [FIRST]: "Привіт" });
  lead.sova("sync", project, shared);

  desk.nameAuthor(null);
  const app = await desk.open();
  await app.page.setViewportSize({ width: 1024, height: 600 });
  await app.screenshot("team-home");
  await app.click("Join a team");
  await app.fill("Your name", "Тарас");
  await app.screenshot("team-name");
  await app.press("Enter");
  await app.fill("Shared folder", join(lead.folder, "missing-game"));
  await app.press("Enter");
  await app.sees("missing-game", TOAST);
  await app.fill("Shared folder", shared);
  await app.screenshot("team-join");
  await app.press("Enter");
  await app.sees("Привіт", row(FIRST));
  await openRow(app, SECOND);
  await app.type("Два");
  await app.press("Ctrl+s");
  await app.sees("Your work is sent", TOAST);
  expect(lead.sova("sync", project)).toContain("From Тарас: 1 line");
});

test("a project opens only for someone with a name, which is asked for once", async ({ desk }) => {
  const { project } = desk.sample("missing");
  desk.nameAuthor(null);
  const app = await desk.open(project);
  await app.control("Your name");
  await app.press("Escape");
  await app.click("missing-uk");
  await app.control("Your name");
  await app.type("Тарас\nПривіт");
  await app.sees("Привіт", EDITOR);
  await app.click("Dashboard");
  await app.sees("Тарас", "[aria-label='Work by author']");
  await app.click("Home");
  await app.click("missing-uk");
  await app.sees("Привіт", EDITOR);
  expect(await app.page.locator("[aria-modal=true]").count()).toBe(0);
});

test("files and lines are assigned, and each person's lists and figures lead to their lines", async ({ desk }) => {
  const { project, olena } = team(desk);
  put(desk, project, { [FIRST]: ["Один", "review"], [SECOND]: ["Два", "review"] });
  desk.sova("sync", project);
  olena.edits(["Один,review", "Один,draft"], ["Два,", "Двійко,"]);
  olena.sova("assign", "sova", FIRST, SECOND, THIRD);
  olena.sova("sync");
  const app = await open(desk, project);
  await app.page.setViewportSize({ width: 1024, height: 600 });

  await app.click("Returned to me");
  await lists(app, 1);
  await isAt(app, FIRST);
  await app.click("My lines that were changed");
  await isAt(app, SECOND);
  await lists(app, 1);
  await app.click("Mine");
  await lists(app, 3);
  await (await app.find(row(SECOND))).click({ modifiers: ["Control"] });
  await (await app.find(row(THIRD))).click({ modifiers: ["Control"] });
  await app.click("Assign this line or the selection…");
  await app.sees("Assign 2 lines");
  await app.control("Olena");
  await app.screenshot("team-assign");
  await app.click("Olena");
  await lists(app, 1);
  await app.control("Assigned to Sova");
  await app.click("Assign msg0601en");
  await app.fill("Name", "Тарас");
  await app.press("Enter");
  await app.sees("Тарас", "nav[aria-label=Files]");
  expect(await app.unnamedControls()).toEqual([]);
  await app.screenshotEveryLook("team-lines");

  await app.click("Clear filters");
  await app.click("Filter");
  await app.page.getByLabel("Written or changed by", { exact: true }).selectOption("Olena");
  await lists(app, 2);
  await app.page.getByLabel("Changed on or before", { exact: true }).fill("2020-01-01");
  await lists(app, 0);
  await app.screenshot("team-filter");
  await app.press("Escape");

  await app.click("Dashboard");
  await app.control("Olena, Total: 2");
  await app.screenshotEveryLook("team-dashboard");
  await app.click("Olena, In review: 1");
  await lists(app, 1);
  await isAt(app, SECOND);

  await app.click("Team");
  await app.click("Select msg0101en");
  await app.click("Select msg0601en");
  await app.screenshot("team-files");
  await app.click("Assign 2 files…");
  await app.click("Olena");
  await app.sees("Assigned 2 files to Olena", TOAST);
  await app.press("Ctrl+s");
  await app.sees("Your work is sent", TOAST);
  olena.sova("sync");
  expect(olena.sova("assign")).toMatch(/^Olena: \d+ lines in 2 files, 2 translated, 0 approved\s*$/);

  const report = join(desk.folder, "report.html");
  desk.sova("report", project, report);
  await (await desk.browse(report)).sees("Olena", "#assignments");
});
