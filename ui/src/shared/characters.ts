/** Such as "U+0490". */
export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Such as "Ґ (U+0490)": a font can lack a character that is hard to tell by sight. */
export function spelled(characters: string): string {
  return [...characters].map((character) => `${character} (${codePoint(character)})`).join(", ");
}
