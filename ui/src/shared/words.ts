// Words the messages that Rust sends, from the Fluent catalogue in locales/, which the command line reads too.
import { FluentBundle, FluentNumber, FluentResource, type FluentValue, type FluentVariable } from "@fluent/bundle";
import type { Message } from "../bindings";
import { spelled } from "./characters";
import { formatNumber, language, languageName, type Phrase } from "./i18n";
import type { Language } from "./preferences";

const FILES = import.meta.glob<string>("../../../locales/*/*.ftl", { query: "?raw", import: "default", eager: true });

const functions = {
  NUMBER: ([value]: FluentValue[]) => formatNumber(Number(value?.valueOf())),
  SPELLED: ([value]: FluentValue[]) => spelled(String(value)),
  LANGUAGE: ([value]: FluentValue[]) => languageName(String(value)),
};

/** Marks the catalogue's own text while a message is put together, to tell it from a name in a field. */
const OWN = "\uFDD0";

const bundles: Partial<Record<Language, FluentBundle>> = {};

export function catalogue(lng: Language = language()): FluentBundle {
  if (bundles[lng]) return bundles[lng];
  const bundle = new FluentBundle(lng, { functions, useIsolating: false, transform: (it) => OWN + it });
  for (const [path, text] of Object.entries(FILES)) {
    if (path.includes(`/${lng}/`)) bundle.addResource(new FluentResource(text));
  }
  bundles[lng] = bundle;
  return bundle;
}

export function isMessage(value: unknown): value is Message {
  return typeof value === "object" && value !== null && "code" in value;
}

const unmarked = (words: string): string => words.replaceAll(OWN, "");
const text = (value: unknown): string => (isMessage(value) ? format(value.code, "window", value) : String(value));

/** By the same rules as `sova_model::words`. A number is a line's or an id's, and is grouped only by NUMBER. */
function argumentsOf(fields: object): [string, FluentVariable][] {
  return Object.entries(fields).flatMap(([name, value]): [string, FluentVariable][] => {
    if (Array.isArray(value)) {
      const items = value.map(text);
      const ends = { [`${name}-count`]: items.length, [`${name}-first`]: items[0], [`${name}-last`]: items.at(-1) };
      return argumentsOf({ [name]: items.join(", "), ...ends });
    }
    if (typeof (value ?? 0) === "number") return [[name, new FluentNumber(value ?? 0, { useGrouping: false })]];
    return typeof value === "object" && !isMessage(value) ? argumentsOf(value) : [[name, text(value)]];
  });
}

function format(id: string, attribute: string, fields: object, lng?: Language): string {
  const entry = catalogue(lng).getMessage(id);
  const pattern = entry?.attributes[attribute] ?? entry?.value;
  return pattern ? catalogue(lng).formatPattern(pattern, Object.fromEntries(argumentsOf(fields)), []) : id;
}

/** A message as the catalogue has it, to go inside another sentence. */
export function clause(message: Message): string {
  return unmarked(text(message));
}

/** A message that starts with a capital, unless it starts with a name that must stay as it is. */
export function say<Fields extends Message>(message: Fields): string {
  return unmarked(text(message).replace(/^\uFDD0+./, (start) => start.toUpperCase()));
}

export function sentence<Fields extends Message>(message: Fields): string {
  return say(message).replace(/(?<![.:?…])$/, ".");
}

/** An entry that takes no arguments, or its attribute. */
export function label(id: string, attribute = "window"): string {
  return unmarked(format(id, attribute, {}));
}

/** The name of a kind of problem. */
export function checkLabel(check: string): string {
  return label(`check-${check}`);
}

/** For `defineStrings`: a label that Rust shows as well. */
export function shared(id: string): Phrase {
  return { en: unmarked(format(id, "window", {}, "en")), uk: unmarked(format(id, "window", {}, "uk")) };
}
