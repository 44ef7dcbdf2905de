import type { Check, Issue, Problem } from "../bindings";
import type { Wording } from "../errors/wording";
import { codePoint } from "../shared/characters";
import { defineStrings, formatNumber, language, type Phrase } from "../shared/i18n";

const wording: Wording<Issue> = {
  tooLong: ({ bytes, start }) => ({
    en: `${formatNumber(bytes)} bytes is over the limit of 32,767: “${start}…”`,
    uk: `Розмір ${formatNumber(bytes)} Б перевищує межу 32 767 Б: «${start}…»`,
  }),
  nul: () => ({ en: "The text holds a NUL character", uk: "У тексті є символ NUL" }),
  astral: ({ characters }) => ({
    en: `The game’s font cannot hold ${characters}`,
    uk: `Шрифт гри не може містити ${characters}`,
  }),
  blank: () => ({
    en: "The translation is only white space, so the game would show nothing",
    uk: "У перекладі самі пробіли, тож гра нічого не покаже",
  }),
  placeholderLost: ({ tag }) => ({ en: `The placeholder ${tag} is lost`, uk: `Загублено змінну ${tag}` }),
  placeholderAdded: ({ tag }) => ({
    en: `The placeholder ${tag} is not in the source`,
    uk: `Змінної ${tag} немає в оригіналі`,
  }),
  brokenNesting: ({ tag }) => ({
    en: `${tag} has no partner, or crosses another tag`,
    uk: `${tag} не має пари або перетинає інший тег`,
  }),
  missingGlyphs: ({ characters }) => ({ en: `The font has no ${characters}`, uk: `У шрифті немає ${characters}` }),
  doesNotFit: () => ({ en: "The text does not fit its box", uk: "Текст не вміщається в рамку" }),
  editedKey: () => ({
    en: "This is a placeholder or a voice key, which the game expects unchanged",
    uk: "Це заглушка або ключ озвучення: гра очікує його без змін",
  }),
  writtenEscape: ({ escape: written }) => ({
    en: `The game will show ${written} as it is written; the source has a line break or one backslash`,
    uk: `Гра покаже ${written} дослівно, а в оригіналі тут перенесення рядка або одна скісна риска`,
  }),
  droppedStyling: ({ tags }) => ({ en: `The styling ${tags} is dropped`, uk: `Загублено оформлення ${tags}` }),
  reorderedStyling: () => ({
    en: "The styling is in another order than in the source",
    uk: "Теги оформлення стоять в іншому порядку, ніж в оригіналі",
  }),
  translatedJob: () => ({ en: "[Job] has to stay, in English", uk: "[Job] має лишитися англійською" }),
  changedNumbers: ({ numbers }) => ({
    en: `The source’s number is changed or lost: ${numbers}`,
    uk: `Число з оригіналу змінено або загублено: ${numbers}`,
  }),
  forbiddenTerm: ({ term, found }) => ({
    en: `The glossary forbids “${found}” for “${term}”`,
    uk: `Глосарій забороняє перекладати «${term}» як «${found}»`,
  }),
  absentTerm: ({ term, expected }) => ({
    en: `The glossary translates “${term}” as “${expected}”`,
    uk: `За глосарієм «${term}» — це «${expected}»`,
  }),
  sameAsSource: () => ({ en: "The translation is the same as the source", uk: "Переклад збігається з оригіналом" }),
  inconsistent: ({ other, lines }) => ({
    en: `Elsewhere this source is “${other}”${lines > 1 ? ` (×${formatNumber(lines)})` : ""}`,
    uk: `Деінде цей текст перекладено як «${other}»${lines > 1 ? ` (×${formatNumber(lines)})` : ""}`,
  }),
  mixedScripts: ({ word }) => ({
    en: `“${word}” mixes Latin and Cyrillic letters`,
    uk: `У слові «${word}» змішано латиницю й кирилицю`,
  }),
  mixedApostrophes: ({ found, usual }) => ({
    en: `The apostrophe is ${found} (${codePoint(found)}); most lines have ${usual} (${codePoint(usual)})`,
    uk: `Тут апостроф ${found} (${codePoint(found)}), а в більшості рядків — ${usual} (${codePoint(usual)})`,
  }),
  invisible: ({ codes }) => ({ en: `Invisible characters: ${codes}`, uk: `Невидимі символи: ${codes}` }),
  edgeSpaces: () => ({
    en: "The spaces at the start or end differ from the source’s",
    uk: "Пробіли на початку чи в кінці не такі, як в оригіналі",
  }),
  doubledSpaces: () => ({ en: "Doubled spaces", uk: "Подвійні пробіли" }),
  misspelled: ({ word }) => ({ en: `“${word}” is not in the dictionary`, uk: `Слова «${word}» немає в словнику` }),
};

export function problemText({ issue }: Problem): string {
  return (wording[issue.code] as (issue: Issue) => Phrase)(issue)[language()];
}

/** The name of a kind of problem. */
export const checkLabel: (check: Check) => string = defineStrings("checks", {
  length: { en: "Too long to store", uk: "Задовгий текст" },
  nul: { en: "NUL character", uk: "Символ NUL" },
  astral: { en: "Character above U+FFFF", uk: "Символ понад U+FFFF" },
  blank: { en: "Only white space", uk: "Самі пробіли" },
  placeholders: { en: "Lost or added placeholder", uk: "Втрачена чи зайва змінна" },
  nesting: { en: "Broken tags", uk: "Зламані теги" },
  glyphs: { en: "Missing glyphs", uk: "Немає гліфів" },
  fit: { en: "Does not fit", uk: "Не вміщується" },
  key: { en: "Edited service key", uk: "Змінений службовий ключ" },
  escapes: { en: "Written escapes", uk: "Нерозкриті екранування" },
  styling: { en: "Dropped styling", uk: "Втрачене оформлення" },
  stylingOrder: { en: "Reordered styling", uk: "Інший порядок оформлення" },
  job: { en: "Translated [Job]", uk: "Перекладений [Job]" },
  numbers: { en: "Changed numbers", uk: "Змінені числа" },
  forbiddenTerm: { en: "Forbidden term", uk: "Заборонений термін" },
  absentTerm: { en: "Glossary term absent", uk: "Немає терміна з глосарія" },
  sameAsSource: { en: "Same as the source", uk: "Збігається з оригіналом" },
  inconsistent: { en: "Translated in two ways", uk: "Різні переклади одного тексту" },
  mixedScripts: { en: "Latin letters in a Cyrillic word", uk: "Латиниця в кириличному слові" },
  apostrophes: { en: "Mixed apostrophes", uk: "Різні апострофи" },
  invisible: { en: "Invisible characters", uk: "Невидимі символи" },
  edgeSpaces: { en: "Spaces at the edges", uk: "Пробіли на краях" },
  doubledSpaces: { en: "Doubled spaces", uk: "Подвійні пробіли" },
  spelling: { en: "Spelling", uk: "Правопис" },
});
