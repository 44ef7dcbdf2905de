// `tsx bench/window.ts PROJECT`: times the release build's window on a project, and prints milliseconds as JSON.
// It types into the project's first line.
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { NativeDesk, type NativeWindow } from "../tests/window/native/window";
import { inPage, median, medians } from "./page";

const LAUNCHES = 5;

/** From the start of the process to the frame that has rows and an editor. */
const LAUNCH = `
  await until(() => document.querySelector("[role=row][data-id]") && document.querySelector(".cm-content"));
  await frame();
  return Date.now();`;

/** Every check on every line, with nothing cached: the "With any problem" filter's first use. */
const CHECK = `return timed(() => invoke("find_lines", { query: { problem: "any" } }));`;

/** A word from each of the first sources on screen. */
const WORDS = `[...document.querySelectorAll("[role=row][data-id] > :nth-child(3)")]
  .flatMap((cell) => cell.innerText.match(/\\p{L}{4,}/u) ?? []).slice(0, 9)`;

/** The round trip of a search: the matching lines, with the first screenful of them. */
const FIND = `
  const times = [];
  for (const text of ${WORDS}) {
    times.push(await timed(() => invoke("list_lines", { query: { search: { text } }, stay: null })));
  }
  return times;`;

/** From the search field's input event until the matching rows are in the grid. */
const SEARCH = `
  const field = document.querySelector("[role=searchbox]");
  const count = () => document.querySelector("[data-count]").dataset.count;
  const search = (text) => {
    const before = count();
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(field, text);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return until(() => count() !== before);
  };
  const times = [];
  for (const word of ${WORDS}) {
    times.push(await timed(() => search(word)));
    await rest(400);
    await search("");
    await rest(400);
  }
  return times;`;

/** The round trip for lines spread over the project. */
const SUGGEST = `
  const all = new Uint32Array(await invoke("find_lines", { query: {} }));
  const indexes = Array.from({ length: 21 }, (_, step) => all[Math.floor((step * all.length) / 21)]);
  const times = [];
  for (const id of await invoke("line_ids", { indexes })) times.push(await timed(() => invoke("suggestions", { id })));
  return times;`;

/** The time between frames while the list moves by three rows in each. */
const SCROLL = `
  const list = document.querySelector("[role=rowgroup], section#grid");
  const times = [];
  for (let step = 0; step < 120; step++) {
    list.scrollTop += 114;
    times.push(await timed(frame));
  }
  return times;`;

/** From a key's going down until the frame that shows it has been drawn: a task posted in a frame runs after it. */
const WATCH_KEYS = `
  const times = (window.keystrokes = []);
  document.querySelector(".cm-content").focus();
  addEventListener("keydown", async () => times.push(await timed(() => frame().then(() => rest(0)))), true);`;

/** Switches between the grid and the script, until the other has its lines. */
const TOGGLE_SCRIPT = `
  const before = document.getElementById("grid");
  return timed(async () => {
    document.querySelector("[aria-label='Read as a script']").click();
    await until(() => !before.isConnected && document.querySelector("#grid [data-id]"));
    await frame();
  });`;

async function typing(app: NativeWindow): Promise<number[]> {
  await inPage(app, WATCH_KEYS);
  for (const letter of " сова летить над темною водою до маяка") {
    await app.type(letter);
    await sleep(100);
  }
  return app.driver.executeScript("return keystrokes");
}

async function measure(desk: NativeDesk, project: string): Promise<Record<string, number>> {
  const open = await desk.prepare();
  const runs: Record<string, number>[] = [];
  for (let run = 0; run <= LAUNCHES; run++) {
    const start = Date.now();
    const app = await open(project);
    await app.driver.manage().setTimeouts({ script: 300_000 });
    const launch = (await inPage<number>(app, LAUNCH)) - start;
    await app.find("[data-suggestions]");
    runs.push({
      launch,
      check: await inPage(app, CHECK),
      find: median(await inPage(app, FIND)),
      search: median(await inPage(app, SEARCH)),
      suggest: median(await inPage(app, SUGGEST)),
      keystroke: median(await typing(app)),
      scroll: median(await inPage(app, SCROLL)),
      script: await inPage(app, TOGGLE_SCRIPT),
      scriptKeystroke: median(await typing(app)),
      scriptScroll: median(await inPage(app, SCROLL)),
    });
    await inPage(app, TOGGLE_SCRIPT);
    await app.driver.quit();
  }
  // The first run only warms the disk cache.
  return medians(runs.slice(1));
}

const [project] = process.argv.slice(2);
if (project === undefined) throw new Error("Usage: tsx bench/window.ts PROJECT");
const desk = new NativeDesk("release");
try {
  console.log(JSON.stringify(await measure(desk, resolve(project))));
} finally {
  await desk.clear();
}
