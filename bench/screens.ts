// `tsx bench/screens.ts PROJECT`: times the first visit to each screen, then a pack, and prints milliseconds as JSON.
import { resolve } from "node:path";
import { NativeDesk } from "../tests/window/native/window";
import { inPage, medians } from "./page";

const LAUNCHES = 3;

/** From a click until the frame in which nothing is loading, when nothing starts to load soon after. */
const VISIT = `
  const idle = () => !document.querySelector("[aria-busy=true], [role=dialog]");
  const settle = async (click, shown = () => true) => {
    const start = performance.now();
    click();
    await frame();
    for (;;) {
      await until(() => idle() && shown());
      await frame();
      const taken = performance.now() - start;
      await rest(100);
      if (idle()) return taken;
    }
  };
  await until(() => document.querySelector("[data-suggestions]"));
  const times = {};
  for (const tab of document.querySelectorAll("#root > div > nav > button")) {
    times[tab.innerText.trim()] = await settle(() => tab.click());
  }
  const pack = [...document.querySelectorAll("header button")].find((it) => it.innerText.trim() === "Pack into game");
  times["Pack into game"] = await settle(() => pack.click(), () => document.body.textContent.includes("Packed into"));
  return times;`;

const [project] = process.argv.slice(2);
if (project === undefined) throw new Error("Usage: tsx bench/screens.ts PROJECT");
const desk = new NativeDesk("release");
try {
  const open = await desk.prepare();
  const runs: Record<string, number>[] = [];
  for (let run = 0; run < LAUNCHES; run++) {
    desk.sova("restore", resolve(project));
    const app = await open(resolve(project));
    await app.driver.manage().setTimeouts({ script: 60_000 });
    runs.push(await inPage(app, VISIT));
    await app.driver.quit();
  }
  console.log(JSON.stringify(medians(runs)));
} finally {
  await desk.clear();
}
