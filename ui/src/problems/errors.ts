import type { GlossaryError, PatternError, ReportError, SpellingError } from "../bindings";
import type { Wording } from "../errors/wording";

export const reviewErrors: Wording<PatternError | GlossaryError | SpellingError | ReportError> = {
  badPattern: ({ reason }) => ({
    en: `This is not a regular expression: ${reason}.`,
    uk: `Це не регулярний вираз (${reason}).`,
  }),
  hugePattern: () => ({
    en: "The search is too long or too complex. Shorten it.",
    uk: "Пошуковий запит задовгий або заскладний. Скоротіть його.",
  }),
  unknownGroup: ({ group }) => ({
    en: `The replacement uses the group ${group}, which the search does not have. Write $$ for a dollar sign.`,
    uk: `У заміні вжито групу ${group}, якої немає в пошуку. Щоб вставити знак долара, напишіть $$.`,
  }),
  emptyTerm: () => ({
    en: "A term needs an English word to look for.",
    uk: "Для терміна потрібне англійське слово, яке слід шукати.",
  }),
  duplicateTerm: ({ term }) => ({
    en: `The glossary already has “${term}”. Edit that entry instead.`,
    uk: `У глосарії вже є «${term}». Відредагуйте наявний запис.`,
  }),
  halfADictionary: ({ file }) => ({
    en: `${file} is missing. A Hunspell dictionary is a .dic file and an .aff file of the same name, side by side.`,
    uk: `Немає файлу ${file}. Словник Hunspell — це два однойменні файли, .dic і .aff, в одній теці.`,
  }),
  badDictionary: ({ file, reason }) => ({
    en: `${file} is not a Hunspell dictionary (${reason}). Choose a .dic file, or a LibreOffice .oxt that holds one.`,
    uk: `${file} не є словником Hunspell (${reason}). Виберіть файл .dic або розширення LibreOffice .oxt зі словником.`,
  }),
  notHtml: ({ file }) => ({
    en: `${file} does not end in .html. Give the report a name that does.`,
    uk: `Назва ${file} не закінчується на .html. Додайте до назви звіту це розширення.`,
  }),
};
