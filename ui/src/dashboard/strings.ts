import { defineStrings } from "../shared/i18n";

export const t = defineStrings("dashboard", {
  title: { en: "Dashboard", uk: "Огляд" },
  description: {
    en: "Every figure opens its lines. Lines that are not for translation are left out.",
    uk: "Кожне число відкриває свої рядки. Рядки не для перекладу не враховано.",
  },
  unit: { en: "Count in", uk: "Одиниця підрахунку" },
  lines: { en: "Lines", uk: "Рядки" },
  words: { en: "Words", uk: "Слова" },
  of: { en: "of", uk: "з" },

  translated: { en: "Translated", uk: "Перекладено" },
  edited: { en: "Edited", uk: "Відредаговано" },
  attention: { en: "Waiting", uk: "Чекають на роботу" },
  outdated: { en: "Source changed", uk: "Оригінал змінився" },
  conflicts: { en: "Conflicts", uk: "Конфлікти" },
  commented: { en: "With open comments", uk: "З коментарями" },

  game: { en: "In the game", uk: "У грі" },
  noGame: { en: "The game is not on this computer", uk: "Гри на цьому комп’ютері немає" },
  stock: { en: "Nothing is packed yet", uk: "Ще нічого не запаковано" },
  latest: { en: "The latest pack", uk: "Найновіший переклад" },
  other: { en: "Not the latest pack", uk: "Не найновіший переклад" },
  changed: { en: "The game has been updated", uk: "Гру оновлено" },
  patched: { en: "Patched by another tool", uk: "Змінено іншим інструментом" },
  blocking: { en: "Lines that block a pack", uk: "Блокують пакування" },

  time: { en: "Progress over time", uk: "Поступ у часі" },
  asTable: { en: "Show as a table", uk: "Показати таблицею" },
  day: { en: "By the end of", uk: "На кінець дня" },
  nothingYet: { en: "Nothing is translated yet.", uk: "Ще нічого не перекладено." },

  problems: { en: "Open problems", uk: "Відкриті проблеми" },
  noProblems: { en: "There are no open problems.", uk: "Відкритих проблем немає." },

  authors: { en: "Work by author", uk: "Внесок авторів" },
  author: { en: "Author", uk: "Автор" },
  unknown: { en: "Unknown", uk: "Невідомо" },

  font: { en: "Font coverage", uk: "Покриття шрифтом" },
  drawn: { en: "Characters that will draw", uk: "Символи, які гра покаже" },
  gaps: { en: "Lines with a gap", uk: "Рядки з прогалинами" },
  more: { en: "and {{count}} more", uk: "і ще {{count}}" },

  files: { en: "By file", uk: "За файлами" },
  blocksOfRecords: { en: "By block of records", uk: "За блоками записів" },
  file: { en: "File", uk: "Файл" },
  records: { en: "Records", uk: "Записи" },
  progress: { en: "Progress", uk: "Поступ" },
  total: { en: "Total", uk: "Усього" },
  unfinished: { en: "Hide fully approved", uk: "Сховати повністю затверджені" },

  report: { en: "Save a report…", uk: "Зберегти звіт…" },
  reportTitle: { en: "Save a report", uk: "Зберегти звіт" },
  reportSaved: { en: "The report is saved to {{file}}", uk: "Звіт збережено у {{file}}" },
});
