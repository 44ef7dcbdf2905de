// Finding a language by what someone types.

/** These lead the list. */
const USUAL = "uk be bg cs da de el es fi fr hr hu id it ka kk lt lv nl pl pt pt-BR ro sk sr sv tr vi".split(" ");
const CODE = /^[a-z]{2,3}([-_][a-z0-9]{2,8})*$/i;

function nameIn(language: string, code: string): string | undefined {
  return new Intl.DisplayNames(language, { type: "language", fallback: "none" }).of(code);
}

let known: Map<string, string[]> | undefined;

/** Each language that has a code of two letters, with its names in English, in Ukrainian and in itself. */
function namesByCode(): Map<string, string[]> {
  if (known) return known;
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const english = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const current = pairs.filter((code) => english.of(code) && Intl.getCanonicalLocales(code)[0] === code);
  const names = (code: string): string[] => ["en", "uk", code].flatMap((it) => nameIn(it, code)?.toLowerCase() ?? []);
  known = new Map([...USUAL, ...current].map((code) => [code, names(code)]));
  return known;
}

export function knownLanguages(): string[] {
  return [...namesByCode().keys()];
}

/** The code of the one language that `text` is the name, the code or the start of the name of. */
export function findLanguage(text: string): string | undefined {
  const typed = text.trim().toLowerCase();
  const where = (test: (name: string) => boolean): string[] =>
    [...namesByCode()].filter(([, names]) => names.some(test)).map(([code]) => code);
  const exact = where((name) => name === typed)[0] ?? knownLanguages().find((code) => code.toLowerCase() === typed);
  if (exact !== undefined) return exact;
  // A language stands for its regional kinds, which start with the same letters.
  const begun = where((name) => name.startsWith(typed)).filter((code, _, all) => !all.includes(code.slice(0, -3)));
  if (begun.length > 0) return begun.length === 1 ? begun[0] : undefined;
  return CODE.test(typed) && isWellFormed(typed) ? text.trim().replaceAll("_", "-") : undefined;
}

function isWellFormed(code: string): boolean {
  try {
    return Intl.getCanonicalLocales(code.replaceAll("_", "-")).length > 0;
  } catch {
    return false;
  }
}

/** The languages that games come in. Listing all of them would hold up the first line's panels. */
const SHIPPED = "en ja ko zh fr de es it pt ru pl uk tr cs nl ar th".split(" ");
/** Games often name a language by its country. */
const BY_COUNTRY = new Map(Object.entries({ jp: "ja", kr: "ko", cn: "zh" }));

/** The code of the language that a game calls "jp", "Japanese" or "Japanese (ja)". */
export function shippedLanguage(label: string): string | undefined {
  const called = label.toLowerCase();
  const english = new Intl.DisplayNames("en", { type: "language" });
  const labels = (code: string): string[] => {
    const name = english.of(code)?.toLowerCase() ?? code;
    return [code, name, `${name} (${code})`];
  };
  return BY_COUNTRY.get(called) ?? SHIPPED.find((code) => labels(code).includes(called));
}
