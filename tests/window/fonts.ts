// What the tests of fonts share.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { App } from "./app";
import type { Coverage } from "./bundle";
import { eventually } from "./eventually";

export async function openWorkshop(app: App): Promise<void> {
  await app.click("Fonts");
  await app.click("Advanced");
  await app.click("Edit single letters…");
}

export function canvas(app: App, label: string): Promise<Coverage> {
  return eventually(label, () =>
    app.page.evaluate((label) => {
      const canvas = document.querySelector<HTMLCanvasElement>(`canvas[aria-label="${label}"]`);
      const pixels = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      if (!pixels || canvas?.closest("[aria-busy=true]")) return null;
      const { width, height, data } = pixels;
      return { width, height, alpha: [...data].filter((_, index) => index % 4 === 3) };
    }, label),
  );
}

export function marked(app: App): Promise<string> {
  return app.page.locator("[data-missing]").evaluateAll((all) => all.map((it) => it.dataset.missing).join(""));
}

/** The font that Sova ships, cut down to ASCII and the 64 letters from А to я. */
export function fontWithoutUkrainian(): Buffer {
  const font = readFileSync(resolve(import.meta.dirname, "../../src-tauri/crates/glyphs/fonts/Inter.ttf"));
  const cmap = font.readUInt32BE(font.indexOf("cmap") + 8);
  const table = cmap + font.readUInt32BE(font.indexOf(Buffer.of(0, 3, 0, 10), cmap) + 4);
  const ranges = Array.from({ length: font.readUInt32BE(table + 12) }, (_, index) => {
    const field = (at: number) => font.readUInt32BE(table + at + 12 * index);
    const [first, last, glyph] = [field(16), field(20), field(24)];
    const [from, to] = first < 0x80 ? [first, last] : [Math.max(first, 0x410), Math.min(last, 0x44f)];
    return from <= to ? [from, to, glyph + from - first] : [];
  }).flat();
  // One Windows Unicode subtable, of format 12, with those ranges.
  const words = [1, 0x3000a, 12, 0xc0000, 16 + 4 * ranges.length, 0, ranges.length / 3, ...ranges];
  for (const [index, word] of words.entries()) font.writeUInt32BE(word, cmap + 4 * index);
  return font;
}
