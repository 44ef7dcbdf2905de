// Set-up and look-ups that tests of the Lines screen share.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { App } from "./app";
import type { Scratch } from "./scratch";

/** Imports translations by line id, each a text or a text with its state. */
export function put(
  desk: Scratch,
  project: string,
  texts: Record<string, string | [text: string, state: string]>,
): void {
  const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  const rows = Object.entries(texts).map(([id, work]) => [id, ...(typeof work === "string" ? [work, "draft"] : work)]);
  const table = join(desk.folder, "import.csv");
  writeFileSync(table, [["id", "translation", "state"], ...rows].map((row) => row.map(quoted).join(",")).join("\n"));
  desk.sova("import", project, table, "--prefer", "theirs");
}

export const EDITOR = ".cm-content";

export function row(id: string): string {
  return `[role=row][data-id="${id}"]`;
}

export async function isAt(app: App, id: string): Promise<void> {
  await app.sees(id, "[data-line]");
}

export async function openRow(app: App, id: string): Promise<void> {
  await (await app.find(row(id))).click();
  await isAt(app, id);
}

export async function lists(app: App, count: number): Promise<void> {
  await app.find(`[data-count="${count}"]`);
}

/** Pastes into the editor, for a text too long to type. */
export async function paste(app: App, text: string): Promise<void> {
  await app.page.locator(EDITOR).evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}
