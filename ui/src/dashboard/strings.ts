import { defineStrings } from "../shared/i18n";
import { shared } from "../shared/words";

export const t = defineStrings("dashboard", {
  title: { en: "Dashboard", uk: "Огляд" },
  description: {
    en: "Every figure opens its lines. Lines that are not for translation are left out.",
    uk: "Кожне число відкриває свої рядки. Рядки не для перекладу не враховано.",
  },
  pictures: { en: "Pictures", uk: "Зображення" },
  picturesDone: { en: "{{done}} of {{marked}} with words replaced", uk: "Замінено {{done}} із {{marked}} з написами" },
  noneMarked: { en: "None is marked as having words yet", uk: "Зображень із написами ще не позначено" },
  wordsPictures: { en: "With words", uk: "З написами" },
  waitingPictures: { en: "Still to replace", uk: "Ще не замінено" },
  suggestedPictures: { en: "Suggested by name", uk: "Ймовірні за назвою" },
  allPictures: { en: "In the game", uk: "Усього в грі" },
  unit: { en: "Count in", uk: "Одиниця підрахунку" },
  lines: shared("report-lines"),
  words: shared("report-words"),
  of: shared("report-of"),

  translated: shared("report-translated"),
  edited: shared("report-edited"),
  attention: { en: "Waiting", uk: "Чекають на роботу" },
  outdated: shared("report-outdated"),
  conflicts: { en: "Conflicts", uk: "Конфлікти" },
  commented: { en: "With open comments", uk: "З коментарями" },

  game: { en: "In the game", uk: "У грі" },
  noGame: { en: "The game is not on this computer", uk: "Гри на цьому комп’ютері немає" },
  stock: { en: "Nothing is packed yet", uk: "Ще нічого не запаковано" },
  latest: { en: "The latest pack", uk: "Найновіший переклад" },
  other: { en: "Pack to see your latest work", uk: "Свіжі зміни ще не запаковано" },
  changed: { en: "The game has been updated", uk: "Гру оновлено" },
  patched: { en: "Patched by another tool", uk: "Змінено іншим інструментом" },
  blocking: { en: "Lines that block a pack", uk: "Блокують пакування" },

  time: shared("report-time"),
  asTable: { en: "Show as a table", uk: "Показати таблицею" },
  day: { en: "By the end of", uk: "На кінець дня" },
  nothingYet: shared("report-nothingYet"),

  problems: shared("report-problems"),
  noProblems: shared("report-noProblems"),

  authors: shared("report-authors"),
  author: { en: "Author", uk: "Автор" },
  unknown: shared("report-unknown"),

  font: shared("report-font"),
  drawn: { en: "Characters that will draw", uk: "Символи, які гра покаже" },
  gaps: shared("report-gaps"),
  more: { en: "and {{count}} more", uk: "і ще {{count}}" },

  files: shared("report-files"),
  blocksOfRecords: { en: "By block of records", uk: "За блоками записів" },
  file: shared("report-file"),
  records: { en: "Records", uk: "Записи" },
  progress: shared("report-progress"),
  total: { en: "Total", uk: "Усього" },
  unfinished: { en: "Hide fully approved", uk: "Сховати повністю затверджені" },

  report: { en: "Save a report…", uk: "Зберегти звіт…" },
  reportTitle: { en: "Save a report", uk: "Зберегти звіт" },
  reportSaved: { en: "The report is saved to {{file}}", uk: "Звіт збережено у {{file}}" },
});
