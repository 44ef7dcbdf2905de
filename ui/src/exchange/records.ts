// Words for the records that a teammate's project brings besides translations.
import { formatNumber, language, type Phrase } from "../shared/i18n";

const KINDS: Record<string, Phrase> = {
  term: { en: "Glossary term", uk: "Термін глосарія" },
  memory: { en: "Memory", uk: "Пам’ять перекладів" },
  comment: { en: "Comment", uk: "Коментар" },
  dismissal: { en: "Dismissed problem", uk: "Відхилена проблема" },
  dictionary: { en: "Spelling dictionary", uk: "Словник правопису" },
  language: { en: "Language of the translation", uk: "Мова перекладу" },
  word: { en: "Word list", uk: "Список слів" },
  box: { en: "Box size", uk: "Розмір рамки" },
  autofit: { en: "Auto-fit", uk: "Автопідгонка" },
  "dialog-fix": { en: "Dialogue fix", uk: "Виправлення діалогів" },
  "embedded-font": { en: "Font", uk: "Шрифт" },
  picture: { en: "Picture", uk: "Зображення" },
  glyph: { en: "Glyph", uk: "Гліф" },
  "font-fit": { en: "Font fit", uk: "Підгонка шрифту" },
  "font-respace": { en: "Letter spacing", uk: "Ширина літер" },
  "font-donor": { en: "Donor font", uk: "Шрифт-донор" },
};

const WORDS: Record<string, Phrase> = {
  true: { en: "yes", uk: "так" },
  false: { en: "no", uk: "ні" },
  on: { en: "on", uk: "увімкнено" },
  width: { en: "width", uk: "ширина" },
  height: { en: "height", uk: "висота" },
  bytes: { en: "bytes", uk: "байтів" },
  code: { en: "code", uk: "код" },
  name: { en: "name", uk: "назва" },
  text: { en: "text", uk: "текст" },
  mode: { en: "mode", uk: "режим" },
  slot: { en: "slot", uk: "слот" },
  padding: { en: "padding", uk: "запас" },
  format: { en: "format", uk: "формат" },
};

export function kindLabel(kind: string): string {
  return KINDS[kind]?.[language()] ?? kind;
}

export function fieldsText(fields: [string, string][]): string {
  const word = (text: string): string =>
    /^-?\d+(\.\d+)?$/.test(text) ? formatNumber(Number(text)) : (WORDS[text]?.[language()] ?? text);
  return fields.map(([name, value]) => `${word(name)}: ${word(value)}`).join(" · ");
}
