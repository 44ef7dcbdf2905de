// Set-up and look-ups that tests of conflicts, imports, updates and backups share.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { App } from "./app";
import { ROOT, type Scratch } from "./scratch";

export const TOAST = ".mantine-Notification-root";
export const DIALOG = "[role=dialog]";

/** A project of Sova 0.1.0 on the sample of THE MISSING, with four translations. */
export const OLD_PROJECT_ZIP = join(ROOT, "src-tauri/crates/workbench/tests/workbench/released/format-1-missing.zip");

export function copyOf(desk: Scratch, project: string, name: string): string {
  const copy = join(desk.folder, name);
  cpSync(project, copy, { recursive: true });
  return copy;
}

/** The project's lines as CSV. */
export function exported(desk: Scratch, project: string): string {
  const file = join(desk.folder, "now.csv");
  desk.sova("export", project, file);
  return readFileSync(file, "utf8");
}

/** The ids of a project's messages. */
export function messageIds(desk: Scratch, project: string): string[] {
  return exported(desk, project).match(/^msg:[^,]+/gm) ?? [];
}

/** Takes a dialog in the smallest window, in both languages. `open` is given the language and must bring it up. */
export async function screenshotDialog(
  app: App,
  name: string,
  open: (language: "en" | "uk") => Promise<unknown>,
): Promise<void> {
  await app.page.setViewportSize({ width: 1024, height: 600 });
  for (const look of [
    { language: "uk", theme: "dark" },
    { language: "en", theme: "light" },
  ] as const) {
    await app.look(look);
    await open(look.language);
    await app.screenshot(`${name}.${look.language}`);
    if (look.language === "uk") await app.press("Escape");
  }
}
