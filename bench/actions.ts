// `tsx bench/actions.ts PROJECT`: times what the window does to a whole project, and prints milliseconds as JSON.
import { resolve } from "node:path";
import { NativeDesk } from "../tests/window/native/window";
import { inPage, medians } from "./page";

const ROUNDS = 3;

/** Each job from the page's call to its answer. The round undoes all that it changes. */
function round(folder: string): string {
  return `
  const times = {};
  const time = async (job, command, args) => (times[job] = await timed(() => invoke(command, args)));
  const last = new Uint32Array(await invoke("find_lines", { query: {} })).at(-1);
  const all = (action) => ({ action, scope: { listed: [[0, last + 1]] }, except: [] });
  const undo = () => invoke("undo", { change: null });
  const folder = ${JSON.stringify(folder)};
  const [{ game }] = await invoke("project_summary", { folder });
  const [id] = await invoke("line_ids", { indexes: [0] });

  const replace = all({ kind: "replace", search: { text: "а" }, replacement: "а  ", inTags: false });
  await time("Preview a replacement in every line", "preview_bulk", replace);
  await time("Replace in every line", "apply_bulk", replace);
  await time("Preview every fix", "preview_bulk", all({ kind: "fix", check: null }));
  await time("Dismiss every warning", "apply_bulk", all({ kind: "dismiss", check: null }));
  await undo();
  await time("Undo a change to every line", "undo", { change: null });
  await time("Approve every line", "apply_bulk", all({ kind: "setState", state: "approved" }));
  await time("A line's history", "history", { id });
  await undo();
  await invoke("apply_bulk", { ...all({ kind: "clear" }), scope: { listed: [[last >> 1, last + 1]] } });
  const fill = all({ kind: "fillRepeats" });
  await time("Preview filling repeats, with half of the lines untranslated", "preview_bulk", fill);
  if (last > 1000 && (await invoke("preview_bulk", fill)).total === 0) throw new Error("There are no repeats to fill");
  await undo();
  await time("Preview a game update", "preview_update", { game: await invoke("game_folder") });
  await time("A recent project's progress", "project_summary", { folder });

  if (game === "missing") {
    const settings = { ...(await invoke("fit_summary")).settings, mode: "ratio" };
    await time("Preview auto-fit", "plan_autofit", { request: { settings, releaseHand: false } });
    await time("Search the boxes", "box_page", { filter: { show: "resized", search: "the" }, first: 0, count: 50 });
  } else {
    await time("Find the glyphs that are needed", "needed_glyphs", { font: (await invoke("font_overview")).fonts[0].name });
  }
  return times;`;
}

const [project] = process.argv.slice(2);
if (project === undefined) throw new Error("Usage: tsx bench/actions.ts PROJECT");
const desk = new NativeDesk("release");
try {
  const app = await desk.open(resolve(project));
  await app.driver.manage().setTimeouts({ script: 300_000 });
  await app.find("[data-suggestions]");
  const runs: Record<string, number>[] = [];
  for (let run = 0; run < ROUNDS; run++) runs.push(await inPage(app, round(resolve(project))));
  console.log(JSON.stringify(medians(runs)));
} finally {
  await desk.clear();
}
