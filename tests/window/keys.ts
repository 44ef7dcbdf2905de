// What the tests of keys and fields share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { App } from "./app";
import type { Desk } from "./harness";
import { EDITOR, isAt, put } from "./lines";

type Work = string | [text: string, state: string];

/** The lines as the command line exports them, each by its column's name. */
export function exported(desk: Desk, project: string): Record<string, string>[] {
  const file = join(desk.folder, "stored.csv");
  desk.sova("export", project, file);
  const rows: string[][] = [[]];
  const table = readFileSync(file, "utf8").replace(/^\uFEFF/, "");
  for (const [, quoted, plain, end] of table.matchAll(/(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n)/g)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? plain ?? "");
    if (end !== ",") rows.push([]);
  }
  const [names = [], ...lines] = rows.slice(0, -1);
  return lines.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at] ?? ""])));
}

export interface Bench {
  app: App;
  project: string;
  ids: string[];
  /** Waits until the project's file holds this for the first lines, and nothing for the others. */
  holds: (...work: Work[]) => Promise<void>;
}

/** Opens the sample of The Good Life with this work on its first lines. A bare text is a draft, and "" is none. */
export async function openLines(desk: Desk, ...work: Work[]): Promise<Bench> {
  const { project } = desk.sample("goodlife");
  const ids = exported(desk, project).map(({ id = "" }) => id);
  if (work.length > 0) put(desk, project, Object.fromEntries(work.flatMap((it, at) => (it ? [[ids[at], it]] : []))));
  const app = await desk.open(project);
  await isAt(app, ids[0] ?? "");
  await app.find(`${EDITOR}:focus`);

  const stored = (): Work[] =>
    exported(desk, project).map(({ translation = "", state = "" }) =>
      state === "draft" || translation === "" ? translation : [translation, state],
    );
  async function holds(...wanted: Work[]): Promise<void> {
    await app.find("[data-saving=saved]");
    await expect.poll(stored).toEqual(ids.map((_, at) => wanted[at] ?? ""));
  }
  return { app, project, ids, holds };
}

export function timesCalled(app: App, command: string): number {
  return app.system.calls.filter((call) => call.command === command).length;
}

export async function fieldText(app: App, name: string): Promise<string> {
  return (await app.control(name)).inputValue();
}

/** A person's double click: the second lands on whatever `between` has let the first put there. */
export async function doubleClick(app: App, name: string, between?: () => Promise<unknown>): Promise<void> {
  await (await app.control(name)).hover();
  for (const clickCount of [1, 2]) {
    await app.page.mouse.down({ clickCount });
    await app.page.mouse.up({ clickCount });
    if (clickCount === 1) await between?.();
  }
}

/** An input method shows `steps` one after another and settles on the last, with `before` done just before that. */
export async function compose(app: App, steps: string[], before?: () => Promise<unknown>): Promise<void> {
  const session = await app.page.context().newCDPSession(app.page);
  for (const text of steps) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await before?.();
  await session.send("Input.insertText", { text: steps.at(-1) ?? "" });
}
