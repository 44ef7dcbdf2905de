import { defineStrings } from "../shared/i18n";

export const t = defineStrings("shell", {
  home: { en: "Home", uk: "Головна" },
  screens: { en: "Screens", uk: "Екрани" },
  commands: { en: "Find a command", uk: "Знайти команду" },
  noCommand: { en: "No such command", uk: "Такої команди немає" },
  restore: { en: "Restore the game", uk: "Відновити гру" },
  launch: { en: "Launch", uk: "Запустити" },

  saved: { en: "Saved", uk: "Збережено" },
  saving: { en: "Saving", uk: "Зберігаємо" },
  failed: { en: "Not saved", uk: "Не збережено" },
  unsavedTitle: { en: "Your latest edits are not saved", uk: "Останні зміни не збережено" },
  unsavedBody: {
    en: "The project could not be written. Sova keeps trying while it stays open; if you leave now, they are lost.",
    uk: "Не вдається записати проєкт. Sova повторює спроби, поки він відкритий; якщо вийти зараз, ці зміни буде втрачено.",
  },
  noBackup: { en: "This project could not be backed up", uk: "Не вдалося зробити резервну копію проєкту" },
  leave: { en: "Leave without them", uk: "Вийти без них" },

  move: { en: "Moving and finding", uk: "Переміщення й пошук" },
  edit: { en: "Translating", uk: "Переклад" },
  review: { en: "Reviewing", uk: "Перевірка" },
  project: { en: "Project", uk: "Проєкт" },
  anyLayout: {
    en: "Shortcuts go by the letter on a Latin layout, and by the key’s place on any other.",
    uk: "На латинській розкладці скорочення залежать від літери, а на будь-якій іншій — від місця клавіші.",
  },

  languageTitle: { en: "Language of the translation", uk: "Мова перекладу проєкту" },
  languageEffect: {
    en: "Checks, suggestions, exported files and patches will follow it. Your translations stay as they are, and a spelling dictionary of another language is turned off.",
    uk: "На неї зважатимуть перевірки, пропозиції, експортовані файли й патчі. Переклади лишаться як є, а словник правопису іншої мови буде вимкнено.",
  },
  changeLanguage: { en: "Change language", uk: "Змінити мову" },
  languageChanged: { en: "The project’s language is now {{name}}.", uk: "Тепер мова проєкту — {{name}}." },

  author: { en: "Your name", uk: "Ваше ім’я" },
  authorHint: { en: "Shown beside your edits and comments.", uk: "Його видно біля ваших змін і коментарів." },
  interfaceLanguage: { en: "Interface language", uk: "Мова інтерфейсу" },
  textSize: { en: "Size of sources and translations: {{size}}", uk: "Розмір оригіналу й перекладу: {{size}}" },
  theme: { en: "Theme", uk: "Тема" },
  auto: { en: "System", uk: "Системна" },
  light: { en: "Light", uk: "Світла" },
  dark: { en: "Dark", uk: "Темна" },
});
