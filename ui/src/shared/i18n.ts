// Interface text. Each folder lists its own strings, English beside Ukrainian, and gets a typed `t` for them.
// The window is mounted afresh when the language changes, so `t` is a plain function: call it while rendering,
// never at the top level of a module.
import i18next from "i18next";
import { type Language, usePreferences } from "./preferences";

export type Phrase = Record<Language, string>;
type Plural = { en: Record<"one" | "other", string>; uk: Record<"one" | "few" | "many", string> };

type Slots<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}` ? Name | Slots<Rest> : never;
type Values<Entry> = Entry extends Plural
  ? [values: { count: number } & Record<Slots<Entry["en"]["other"]>, string | number>]
  : Entry extends Phrase
    ? [Slots<Entry["en"]>] extends [never]
      ? []
      : [values: Record<Slots<Entry["en"]>, string | number>]
    : never;

export type Translate<Table> = <Key extends keyof Table & string>(key: Key, ...values: Values<Table[Key]>) => string;

// React escapes what it shows, and values are never searched for further `{{slots}}`.
i18next.init({ resources: {}, initAsync: false, fallbackLng: false, interpolation: { escapeValue: false } });

export function language(): Language {
  return usePreferences.getState().language;
}

/**
 * `{{name}}` is a slot, and a number put in one is formatted for the language. An entry with plural forms is
 * chosen by its `count`.
 */
export function defineStrings<const Table extends Record<string, Phrase | Plural>>(
  namespace: string,
  table: Table,
): Translate<Table> {
  for (const lng of ["en", "uk"] as const) {
    const resources = Object.entries(table).flatMap(([key, { [lng]: text }]) =>
      typeof text === "string" ? [[key, text]] : Object.entries(text).map(([form, one]) => [`${key}_${form}`, one]),
    );
    i18next.addResourceBundle(lng, namespace, Object.fromEntries(resources));
  }
  return (key: string, ...[values = {}]: Record<string, string | number>[]): string => {
    const replace = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? formatNumber(value) : value]),
    );
    const count = typeof values.count === "number" ? { count: values.count } : {};
    return i18next.t(key, { ns: namespace, lng: language(), replace, ...count });
  };
}

function perLanguage<Format>(make: (language: Language) => Format): () => Format {
  const made: Partial<Record<Language, Format>> = {};
  return () => {
    const format = made[language()] ?? make(language());
    made[language()] = format;
    return format;
  };
}

const numbers = perLanguage((lng) => new Intl.NumberFormat(lng));
const times = perLanguage((lng) => new Intl.DateTimeFormat(lng, { dateStyle: "medium", timeStyle: "short" }));

export function formatNumber(value: number): string {
  return numbers().format(value);
}

/** Rounds down, so that 100% means that nothing is left. */
export function formatShare(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.floor((100 * part) / whole)}%`;
}

export function formatTime(time: Date): string {
  return times().format(time);
}

/** The name of a language tag such as `uk` or `pt-BR`, or the tag itself if it is not well formed. */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames(language(), { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
