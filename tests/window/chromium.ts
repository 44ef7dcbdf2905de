// Starts the system's Chromium, which is the engine of WebView2.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, selectors } from "playwright-core";
import { CONTROLS, FIELDS, finder, TARGET_FINDER } from "./names";

const FINDERS = { named: finder(CONTROLS), field: finder(FIELDS), target: TARGET_FINDER };

/** The selector for a control, a field or a click's target of this name. */
export function byName(kind: keyof typeof FINDERS, name: string): string {
  return `${kind}=${JSON.stringify(name)}`;
}

function program(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.SOVA_CHROMIUM ?? candidates.find(existsSync);
  if (found === undefined)
    throw new Error("Chromium is not on PATH. Install it, or name its program in SOVA_CHROMIUM.");
  return found;
}

for (const [kind, find] of Object.entries(FINDERS)) {
  const engine = `{ queryAll: (_, name) => [${find}(JSON.parse(name)) ?? []].flat() }`;
  await selectors.register(kind, engine);
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: program(),
    args: [
      "--disable-gpu",
      // Nothing is fetched from a network, so Chromium need not look up its own services either.
      "--host-resolver-rules=MAP * ~NOTFOUND",
      // Otherwise letters snap to whole pixels, and text is spaced unevenly.
      "--font-render-hinting=none",
    ],
    // Scroll bars take room in the real window too.
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
}
