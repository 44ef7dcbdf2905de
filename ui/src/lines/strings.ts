import { defineStrings } from "../shared/i18n";

export const t = defineStrings("lines", {
  files: { en: "Files", uk: "Файли" },
  allFiles: { en: "All files", uk: "Усі файли" },
  fileProgress: {
    en: "{{translated}} of {{total}} translated, {{approved}} approved",
    uk: "Перекладено {{translated}} з {{total}}, затверджено {{approved}}",
  },

  grid: { en: "List of lines", uk: "Список рядків" },
  state: { en: "State", uk: "Стан" },
  id: { en: "Id", uk: "Код" },
  marks: { en: "Marks", uk: "Позначки" },
  shared: {
    en: { one: "Shown in {{count}} place", other: "One text, shown in {{count}} places" },
    uk: {
      one: "Один текст у {{count}} місці гри",
      few: "Один текст у {{count}} місцях гри",
      many: "Один текст у {{count}} місцях гри",
    },
  },
  hasComments: { en: "Has comments", uk: "Є коментарі" },
  hasWarning: { en: "Has a warning", uk: "Є попередження" },
  blocksPack: { en: "Blocks packing", uk: "Блокує пакування" },
  emptyOnPurpose: { en: "empty on purpose", uk: "навмисно порожній" },
  noLines: { en: "No lines match", uk: "Таких рядків немає" },
  noLinesHint: {
    en: "Try other words, another file or fewer filters.",
    uk: "Спробуйте інші слова, інший файл або менше фільтрів.",
  },
  showAll: { en: "Show all lines", uk: "Показати всі рядки" },

  filter: { en: "Filter", uk: "Фільтр" },
  bookmarked: { en: "Bookmarked", uk: "Із закладкою" },
  uncounted: { en: "Include lines not for translation", uk: "Разом із рядками не для перекладу" },

  editor: { en: "Editor", uk: "Редактор" },
  typeHere: { en: "Type the translation", uk: "Введіть переклад" },
  notForTranslation: { en: "Not for translation", uk: "Не для перекладу" },
  bytes: {
    en: { one: "{{count}} byte", other: "{{count}} bytes" },
    uk: { one: "{{count}} байт", few: "{{count}} байти", many: "{{count}} байтів" },
  },
  toReview: { en: "To review", uk: "На перевірку" },
  noMoreUntranslated: {
    en: "No other line in this list is untranslated.",
    uk: "У цьому списку більше немає неперекладених рядків.",
  },
  noMoreInReview: {
    en: "No other line in this list is in review.",
    uk: "У цьому списку більше немає рядків на перевірці.",
  },
});
