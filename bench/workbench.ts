// Opens the project named on the command line in the release build, and prints each job's median time in milliseconds.
import { NativeDesk } from "../tests/window/native/window";

// A string, so that no compiler adds helpers to it.
const IN_THE_PAGE = `
  const call = window.__TAURI_INTERNALS__.invoke;
  const find = (query) => call("find_lines", { query });
  const all = new Uint32Array(await find({}));
  const rows = await call("rows", { indexes: Array.from({ length: 22 }, (_, n) => all[n * 997]) });
  const times = {};

  // The first run builds what the job keeps, and is left out. Each later one follows an edit, as it does at work.
  async function edit({ id, translation }) {
    const over = (await call("row", { id })).translation ?? "";
    await call("save_text", { id, text: translation + ".".repeat(Object.keys(times).length), over, continues: false });
  }
  async function time(job, run, before = edit, runs = rows.length) {
    const taken = [];
    for (const row of rows.slice(0, runs)) {
      await before(row);
      const start = performance.now();
      await run(row);
      taken.push(performance.now() - start);
    }
    times[job] = taken.slice(1).sort((a, b) => a - b)[(runs >> 1) - 1];
  }

  const newWord = (row) => call("add_words", { text: "слово" + row.index });
  await time("Check all, with spelling and 300 terms", () => find({ problem: "any" }), newWord, 6);
  await time("Check a keystroke", (row) => call("inspect", { id: row.id, text: row.translation + "я" }));
  await time("Search by regular expression", () => find({ search: { text: "(ли|ко)\\\\w* \\\\w+ня", regex: true } }));
  await time("Search the memory for a phrase", () => call("concordance", { search: { text: "broken lantern" } }));
  await time("Filter by state", () => find({ states: ["draft"] }));
  await time("Filter by problem", () => find({ problem: "any" }));
  await time("Work out the dashboard", () => call("figures"), edit, 6);
  return times;`;

const desk = new NativeDesk("release");
try {
  const app = await desk.open(process.argv[2]);
  await app.find(".cm-content");
  await app.driver.manage().setTimeouts({ script: 600_000 });
  console.log(JSON.stringify(await app.driver.executeScript(`return (async () => {${IN_THE_PAGE}})()`)));
} finally {
  await desk.clear();
}
