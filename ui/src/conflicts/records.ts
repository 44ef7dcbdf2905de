// Words for the records that a project holds besides translations.
import type { Gender, RecordSubject, ShownRecord } from "../bindings";
import { markLabel } from "../glossary/marks";
import { t as script } from "../lines/script/strings";
import { defineStrings, formatNumber, language, languageName, type Phrase } from "../shared/i18n";
import { common } from "../shared/strings";
import { checkLabel } from "../shared/words";

const t = defineStrings("records", {
  removed: { en: "Removed", uk: "Вилучено" },
  changed: { en: "Changed", uk: "Змінено" },
  on: { en: "On", uk: "Увімкнено" },
  off: { en: "Off", uk: "Вимкнено" },
  original: { en: "The game’s own", uk: "Як у грі" },
  resolved: { en: "marked as resolved", uk: "позначено як розв’язаний" },
  bookmarked: { en: "Bookmarked", uk: "У закладках" },
  nobody: { en: "Nobody", uk: "Нікому" },
  unlinked: { en: "Translated on its own", uk: "Перекладається окремо" },
  linked: { en: "Linked to its repeats", uk: "Пов’язано з повторами" },
  dismissed: { en: "Dismissed for “{{text}}”", uk: "Відхилено для «{{text}}»" },
  notDismissed: { en: "Not dismissed", uk: "Не відхилено" },
  size: { en: "type size {{size}}", uk: "кегль {{size}}" },
  slot: { en: "size {{slot}}", uk: "розмір {{slot}}" },
  width: { en: "{{size}} wide", uk: "ширина {{size}}" },
  height: { en: "{{size}} high", uk: "висота {{size}}" },
  autoFitted: { en: "Left to auto-fit", uk: "За автопідгонкою" },
  auto: { en: "Automatic", uk: "Автоматично" },
  measured: { en: "Measured", uk: "За виміром" },
  ratio: { en: "Ratio", uk: "За пропорцією" },
  padding: { en: "padding ×{{padding}}", uk: "запас ширини ×{{padding}}" },
  fixedHeight: { en: "height not scaled", uk: "висота не змінюється" },
  fontFile: { en: "A font file of {{size}} KB", uk: "Файл шрифту на {{size}} КБ" },
  picture: { en: "A picture of {{width}}×{{height}}, {{size}} KB", uk: "Зображення {{width}}×{{height}}, {{size}} КБ" },
  lettered: { en: "Has words", uk: "Є напис" },
  notLettered: { en: "Has no words", uk: "Напису немає" },
  unmarked: { en: "Not marked", uk: "Не позначено" },
  glyphOf: { en: "“{{letter}}” in {{font}}", uk: "«{{letter}}» у шрифті {{font}}" },
  drawn: { en: "Drawn from {{donor}}", uk: "Намальовано зі шрифту {{donor}}" },
  shared: { en: "The game’s “{{letter}}”", uk: "«{{letter}}» з гри" },
  metrics: {
    en: "{{left}} from the left, {{top}} high, {{advance}} wide",
    uk: "відступ зліва {{left}}, висота {{top}}, ширина {{advance}}",
  },
  noLookAlikes: { en: "without look-alike letters", uk: "без схожих літер" },
  shipped: { en: "The one that comes with Sova", uk: "Той, що постачається із Sova" },
});

type Fields = Record<string, string | undefined>;
type Parts = (string | false | undefined)[];

interface Kind extends Phrase {
  /** What a record says besides its text. */
  says?: (fields: Fields) => Parts;
  /** What it means to have no such record. */
  absent?: () => string;
  /** Its name as people read it, if they need it. */
  named?: (name: string) => string;
}

function kilobytes(bytes: string | undefined): number {
  return Math.ceil(Number(bytes) / 1024);
}

function onOrOff({ on }: Fields): string {
  return t(on === "true" ? "on" : "off");
}

function autoFit({ mode, slot, padding, scaleHeight }: Fields): Parts {
  return [
    t((["measured", "ratio", "off"] as const).find((it) => it === mode) ?? "auto"),
    slot && t("slot", { slot }),
    padding && t("padding", { padding: formatNumber(Number(padding)) }),
    scaleHeight === "false" && t("fixedHeight"),
  ];
}

function glyph({ ink, of = "", donor = "", metrics }: Fields): Parts {
  return [
    ink === "drawn" ? t("drawn", { donor }) : ink === "shared" ? t("shared", { letter: of }) : t("removed"),
    metrics && t("metrics", JSON.parse(metrics) as Record<"left" | "top" | "advance", number>),
  ];
}

/** From `FONT/0457`. */
function glyphName(name: string): string {
  const [, font, code] = /^(.*)\/([0-9A-F]{4,5})$/.exec(name) ?? [];
  return font && code ? t("glyphOf", { font, letter: String.fromCodePoint(Number.parseInt(code, 16)) }) : name;
}

/** From `FILE:NAME`. */
function assetName(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}

const asItIs = (name: string): string => name;
const original = (): string => t("original");

// biome-ignore format: one kind a line reads as a table
const KINDS: Record<string, Kind> = {
  work: { en: "Translation", uk: "Переклад", absent: () => common("untranslated") },
  release: { en: "Release", uk: "Випуск", says: (it) => [it.name, it.version] },
  term: { en: "Glossary term", uk: "Термін глосарія" },
  memory: { en: "Memory", uk: "Пам’ять перекладів" },
  comment: { en: "Comment", uk: "Коментар", says: (it) => [it.resolved && t("resolved")] },
  bookmark: { en: "Bookmark", uk: "Закладка", says: () => [t("bookmarked")] },
  assignee: { en: "Assigned to", uk: "Призначено", says: (it) => [it.person || t("nobody")], absent: () => t("nobody"), named: asItIs },
  scene: { en: "Scene", uk: "Сцена", says: (it) => [it.name], named: asItIs },
  speaker: { en: "Speaker", uk: "Мовець", says: (it) => [it.name, it.gender && script(it.gender as Gender), it.address, it.note], absent: original, named: asItIs },
  "said-by": { en: "Who says it", uk: "Хто говорить", says: (it) => [it.speaker || script("nobody")], absent: original },
  screenshot: { en: "Screenshot", uk: "Знімок екрана", says: ({ width = "", height = "", bytes }) => [t("picture", { width, height, size: kilobytes(bytes) })] },
  unlinked: { en: "Repeat", uk: "Повтор", says: () => [t("unlinked")], absent: () => t("linked") },
  dismissal: { en: "Problem", uk: "Проблема", says: ({ text = "" }) => [t("dismissed", { text })], absent: () => t("notDismissed"), named: checkLabel },
  dictionary: { en: "Spelling dictionary", uk: "Словник правопису", says: (it) => [it.name || t("off")] },
  word: { en: "Word list", uk: "Список слів", says: (it) => [it.word], named: asItIs },
  marks: { en: "Quotation marks and dash", uk: "Лапки й тире", says: ({ quotes, dash }) => [quotes, dash].map((it) => (it ? markLabel(it) : t("auto"))), absent: () => t("auto") },
  ban: { en: "Banned word", uk: "Заборонене слово", says: (it) => [[it.words, it.instead].filter(Boolean).join(" → ")], named: asItIs },
  "not-a-term": { en: "Not a term", uk: "Не термін", says: (it) => [it.words], named: asItIs },
  language: { en: "Language of the translation", uk: "Мова перекладу", says: ({ code = "" }) => [languageName(code)] },
  box: { en: "Box size", uk: "Розмір рамки", says: ({ width, height }) => [width && t("width", { size: Number(width) }), height && t("height", { size: Number(height) })], absent: () => t("autoFitted"), named: (slot) => t("slot", { slot }) },
  label: { en: "Label size", uk: "Розмір напису", says: ({ size, width, height }) => [size && t("size", { size: Number(size) }), width && t("width", { size: Number(width) }), height && t("height", { size: Number(height) })], absent: () => t("autoFitted") },
  "label-fit": { en: "Label fit", uk: "Підгонка написів", says: (it) => [onOrOff(it)], absent: () => t("on") },
  autofit: { en: "Auto-fit", uk: "Автопідгонка", says: autoFit, absent: () => t("auto") },
  "dialog-fix": { en: "Dialogue fix", uk: "Виправлення діалогів", says: (it) => [onOrOff(it)], absent: () => t("off") },
  "embedded-font": { en: "Font", uk: "Шрифт", says: (it) => [t("fontFile", { size: kilobytes(it.bytes) })], absent: original, named: assetName },
  picture: { en: "Picture", uk: "Зображення", says: ({ width = "", height = "", bytes }) => [t("picture", { width, height, size: kilobytes(bytes) })], absent: original, named: assetName },
  "picture-words": { en: "Picture with words", uk: "Зображення з написом", says: ({ on }) => [t(on === "true" ? "lettered" : "notLettered")], absent: () => t("unmarked"), named: assetName },
  glyph: { en: "Glyph", uk: "Гліф", says: glyph, absent: original, named: glyphName },
  "font-fit": { en: "Font fit", uk: "Підгонка шрифту", says: (it) => [onOrOff(it), it.twins === "false" && t("noLookAlikes")], absent: () => t("on") },
  "font-respace": { en: "Letter spacing", uk: "Ширина літер", says: () => [t("on")], absent: () => t("off"), named: asItIs },
  "font-fit-donor": { en: "Font to draw from", uk: "Шрифт для нових літер", says: (it) => [it.name], absent: () => t("shipped") },
  "font-donor": { en: "Font to draw from", uk: "Шрифт для нових літер", says: (it) => [it.name], absent: () => t("shipped") },
};

export function kindLabel(kind: string): string {
  return KINDS[kind]?.[language()] ?? kind;
}

/** The English that a record is about, and its name. Either may be empty. */
export function subjectText({ kind, name, source, line }: RecordSubject): { source: string; name: string } {
  const named = name === "" ? undefined : KINDS[kind]?.named?.(name);
  return named !== undefined && line === null ? { source: named, name: "" } : { source, name: named ?? "" };
}

/** What a value says besides its text, or what having none means. */
export function valueText(kind: string, value: ShownRecord | null): string {
  if (value === null) return KINDS[kind]?.absent?.() ?? t("removed");
  const said = KINDS[kind]?.says?.(Object.fromEntries(value.fields)) ?? [];
  return said.filter(Boolean).join(", ") || (value.text === "" ? t("changed") : "");
}
