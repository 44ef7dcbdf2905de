import type { Issue, Problem } from "../bindings";
import type { Wording } from "../errors/wording";
import { formatNumber, language, type Phrase } from "../shared/i18n";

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
};

export function problemText({ issue }: Problem): string {
  return (wording[issue.code] as (issue: Issue) => Phrase)(issue)[language()];
}
