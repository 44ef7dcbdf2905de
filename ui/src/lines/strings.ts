import { defineStrings } from "../shared/i18n";

export const t = defineStrings("lines", {
  files: { en: "Files", uk: "Файли" },
  allFiles: { en: "All files", uk: "Усі файли" },
  unreadable: {
    en: "Cannot be read, so it stays as it is: {{reason}}",
    uk: "Не вдається прочитати, тож залишиться без змін: {{reason}}",
  },
  fileProgress: {
    en: "{{translated}} of {{total}} translated, {{approved}} approved",
    uk: "Перекладено {{translated}} з {{total}}, затверджено {{approved}}",
  },

  grid: { en: "List of lines", uk: "Список рядків" },
  state: { en: "State", uk: "Стан" },
  number: { en: "No.", uk: "№" },
  marks: { en: "Marks", uk: "Позначки" },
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

  bookmarked: { en: "Bookmarked", uk: "Із закладкою" },
  outdated: { en: "The source has changed", uk: "Оригінал змінився" },
  review: { en: "Review", uk: "Перевірка" },

  editor: { en: "Editor", uk: "Редактор" },
  typeHere: { en: "Type the translation", uk: "Введіть переклад" },
  notForTranslation: { en: "Not for translation", uk: "Не для перекладу" },
  length: {
    en: "Characters without tags: {{length}} in the translation, {{source}} in the source",
    uk: "Знаків без тегів: {{length}} у перекладі, {{source}} в оригіналі",
  },
  filesSize: { en: "Width of the files", uk: "Ширина списку файлів" },
  sideSize: { en: "Width of the right side", uk: "Ширина правої панелі" },
  editorSize: { en: "Height of the editor", uk: "Висота редактора" },
  approveBlocked: { en: "Approve a line that blocks packing?", uk: "Затвердити рядок, що блокує пакування?" },
  blockedHint: {
    en: "The game cannot be packed until this is mended.",
    uk: "Доки це не виправлено, гру не запакувати.",
  },
  approveAnyway: { en: "Approve anyway", uk: "Усе одно затвердити" },
  ofLimit: { en: "{{bytes}} of {{limit}} bytes", uk: "{{bytes}} із {{limit}} байтів" },
  sourceEmpty: { en: "The source is empty.", uk: "Оригінал порожній." },
  sourcePending: {
    en: "Another tool overwrote this source. It returns once you verify the game in Steam and update the project.",
    uk: "Інша програма перезаписала цей оригінал. Він повернеться, коли ви перевірите гру у Steam і оновите проєкт.",
  },
  problems: { en: "Problems", uk: "Проблеми" },
  fix: { en: "Fix", uk: "Виправити" },
  noFix: { en: "Nothing here has a one-step fix.", uk: "Тут немає чого виправити автоматично." },
  dismiss: { en: "Dismiss", uk: "Відхилити" },
  dismissed: { en: "Dismissed", uk: "Відхилено" },
  reopen: { en: "Reopen", uk: "Повернути" },
  correct: { en: "Correct", uk: "Варіанти" },
  findingCorrections: { en: "Looking for corrections…", uk: "Шукаємо варіанти…" },
  noCorrections: { en: "No corrections", uk: "Варіантів немає" },
  addWord: { en: "Add to the project’s words", uk: "Додати до слів проєкту" },
  noMissingTag: { en: "Every tag of the source is here.", uk: "Усі теги оригіналу на місці." },
  skip: { en: "Next", uk: "Далі" },
  approve: { en: "Approve", uk: "Затвердити" },
  sendBack: { en: "Send back", uk: "Повернути" },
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
