import type { GlyphEntry } from "../bindings";
import { codePoint } from "../shared/characters";

function hexDigits(query: string): string | undefined {
  return /^\s*(?:u\+|0x)([0-9a-f]{0,4})\s*$/i.exec(query)?.[1]?.toUpperCase();
}

/** The characters that a query names. */
export function typedCharacters(query: string): string {
  const code = hexDigits(query);
  return code ? String.fromCharCode(Number.parseInt(code, 16)).toWellFormed() : query;
}

/** The glyphs whose characters were typed or, for a query such as "U+04", whose code point starts that way. */
export function findGlyphs(glyphs: GlyphEntry[], query: string, changedOnly: boolean): GlyphEntry[] {
  const code = hexDigits(query);
  const typed = new Set(query.trim() === "" ? query : query.replaceAll(" ", ""));
  const matches = ({ character }: GlyphEntry): boolean =>
    code === undefined ? query === "" || typed.has(character) : codePoint(character).startsWith(`U+${code}`);
  return glyphs.filter((glyph) => (!changedOnly || glyph.change !== null) && matches(glyph));
}
