import { expect, test } from "vitest";
import type { GlyphEntry } from "../bindings";
import { findGlyphs } from "./search";

const glyphs = [..." +0UuаҐґ"].map(
  (character): GlyphEntry => ({
    character,
    rect: { x: 0, y: 0, width: 1, height: 1 },
    metrics: { left: 0, top: 0, advance: 1 },
    change: character === "ґ" ? { kind: "respaced" } : null,
    byHand: false,
  }),
);

test.each([
  ["", false, " +0UuаҐґ"],
  ["Ґа ґава", false, "аҐґ"],
  [" ", false, " "],
  ["u", false, "u"],
  ["u+0490", false, "Ґ"],
  ["0x049", false, "Ґґ"],
  ["U+04", true, "ґ"],
])("%j, changed only: %s", (query, changedOnly, found) => {
  expect(findGlyphs(glyphs, query, changedOnly).map((glyph) => glyph.character)).toEqual([...found]);
});
