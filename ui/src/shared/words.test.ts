// Holds the catalogue against the Rust source: every enum that serde tags with `code` is a list of messages.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { usePreferences } from "./preferences";
import { catalogue, say, sentence } from "./words";

function read(folder: string, wanted: RegExp): string {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll("\\", "/"));
  const texts = files.filter((file) => wanted.test(file)).map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  return texts.join("\n").replaceAll("\r", "");
}

const captured = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, it = ""]) => it);
const camel = (name: string): string =>
  name.replace(/^.|_(.)/g, (first, next) => next?.toUpperCase() ?? first.toLowerCase());

const rust = `${read("src-tauri/crates", /^[^/]+\/src\/.*\.rs$/)}\n${read("src-tauri/src", /\.rs$/)}`;
// These patterns rely on rustfmt's layout.
const TYPE = /((?:^#\[.*\n)*)^(?:pub\S* )?(?:enum|struct) (\w+)\S* \{\n((?:(?: .*)?\n)*?)\}/gm;
const VARIANT = /((?:^ {4}#\[.*\n)*)^ {4}([A-Z]\w*)(.*(?:\n {5,}.*)*)/gm;
const types = [...rust.replace(/^ *\/\/.*\n/gm, "").matchAll(TYPE)].map(([, head = "", name = "", body = ""]) => ({
  head,
  name,
  body,
}));
const isMessages = ({ head }: { head: string }): boolean => head.includes('tag = "code"');

/** The arguments that fields give, with those of the plain structs among them. */
function argumentsOf(source: string, depth = 0): string[] {
  const own = captured(source, /(\w+): /g).flatMap((it) => [camel(it), it, ...captured(source, /tag = "(\w+)"/g)]);
  const inner = types.filter((it) => depth < 3 && !isMessages(it) && new RegExp(`[ <:]${it.name}[,> ]`).test(source));
  return [...own, ...inner.flatMap(({ head, body }) => argumentsOf(head + body, depth + 1))];
}

function variants({ name, body }: { name: string; body: string }): { code: string; known: string[] }[] {
  const [prefix = ""] = captured(rust, new RegExp(`messages!\\(${name} in "(.*?)"`, "g"));
  return [...body.matchAll(VARIANT)]
    .filter(([, head]) => !head?.includes("untagged"))
    .map(([, head = "", variant = "", fields = ""]) => ({
      code: prefix + (captured(head, /rename = "(\w+)"/g)[0] ?? camel(variant)),
      known: argumentsOf(fields),
    }));
}

const checks = captured(captured(read("ui/src", /^bindings\.ts$/), /type Check = (.*)/g).join(), /"(\w+)"/g);
const messages = [
  ...types.filter(isMessages).flatMap(variants),
  ...checks.map((check): ReturnType<typeof variants>[number] => ({ code: `check-${check}`, known: [] })),
];
const ids = (lng: string): string[] => captured(read(`locales/${lng}`, /\.ftl$/), /^([a-z][\w-]*) =/gm).sort();
const repeated = (all: string[]): string[] => all.filter((it, at) => all.indexOf(it) !== at);

test("the source has messages, each with a code of its own", () => {
  const codes = messages.map(({ code }) => code);
  expect(codes).toEqual(expect.arrayContaining(["question", "row-blank", "notUnity", "internal", "check-fit"]));
  expect(repeated(codes)).toEqual([]);
});

test("the languages have the same entries, once each, and the same remedies in the window", () => {
  expect(ids("uk")).toEqual(ids("en"));
  expect(repeated(ids("en"))).toEqual([]);
  const [en, uk] = (["en", "uk"] as const).map((lng) =>
    ids(lng).flatMap((id) =>
      ["window", "button"].filter((it) => catalogue(lng).getMessage(id)?.attributes[it]).map((it) => `${id}.${it}`),
    ),
  );
  expect(uk).toEqual(en);
});

test("every entry is in use, and every entry that the source names exists", () => {
  const source = rust + read("ui/src", /(?<!bindings|test)\.tsx?$/);
  const named = captured(source, /(?:Message::of\(|\blabel\(|shared\(|(?:say|sentence)\(\{ code: )"([\w-]+)"/g);
  expect(named.filter((id) => !catalogue("en").hasMessage(id))).toEqual([]);
  // An id with a prefix is put together as the program runs.
  const isUsed = (id: string): boolean =>
    id.includes("-") || source.includes(`"${id}"`) || messages.some(({ code }) => code === id);
  expect(ids("en").filter((id) => !isUsed(id))).toEqual([]);
});

test("Ukrainian shows the system's English only where no code can say it", () => {
  const quoting = ids("uk").filter((id) => JSON.stringify(catalogue("uk").getMessage(id)).includes('"name":"detail"'));
  expect(quoting).toEqual(["internal", "io"]);
});

describe.each(["en", "uk"] as const)("in %s", (lng) => {
  const used = (code: string): string[] =>
    captured(JSON.stringify(catalogue(lng).getMessage(code) ?? {}), /"var","name":"(\w+)(?:-count|-first|-last)?"/g);

  test("every code has words", () => {
    expect(messages.map(({ code }) => code).filter((code) => !catalogue(lng).hasMessage(code))).toEqual([]);
  });

  test("words use only their message's fields", () => {
    const unknown = messages.flatMap(({ code, known }) =>
      used(code).flatMap((name) => (known.includes(name) ? [] : [`${code}: ${name}`])),
    );
    expect(unknown).toEqual([]);
  });
});

test("the window words a message as a sentence, with its own remedy and its reason in place", () => {
  const reason = { code: "truncated", expected: 20_000, actual: 5 };
  usePreferences.setState({ language: "uk" });
  expect(sentence({ code: "badFile", file: "level0", reason })).toContain(
    "Не вдається прочитати level0: файл обірваний: має бути 20\u00A0000 Б, а є 5 Б. Якщо",
  );
  usePreferences.setState({ language: "en" });
  expect(sentence({ code: "reworked", file: "level0" })).toMatch(/^Another tool .* then update the project\.$/);
  expect(say({ code: "absentTerm", term: "the", expected: "x" })).toBe("The glossary translates “the” as “x”");
  expect(say({ code: "gitConflict", file: "a.po", line: 1234 })).toMatch(/^a\.po, line 1234: /);
});
