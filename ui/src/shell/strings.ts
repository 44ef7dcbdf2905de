import { defineStrings } from "../shared/i18n";

export const t = defineStrings("shell", {
  home: { en: "Home", uk: "Головна" },
  screens: { en: "Screens", uk: "Екрани" },
  commands: { en: "Find a command", uk: "Знайти команду" },
  noCommand: { en: "No such command", uk: "Такої команди немає" },
  restore: { en: "Restore", uk: "Відновити" },
  launch: { en: "Launch", uk: "Запустити" },

  saved: { en: "Saved", uk: "Збережено" },
  saving: { en: "Saving", uk: "Зберігаємо" },
  failed: { en: "Not saved", uk: "Не збережено" },
  unsavedTitle: { en: "Your latest typing is not saved", uk: "Останній набраний текст не збережено" },
  unsavedBody: {
    en: "The project could not be written. Sova keeps trying while it stays open; if you leave now, that text is lost.",
    uk: "Не вдається записати проєкт. Sova повторює спроби, поки він відкритий; якщо вийти зараз, цей текст буде втрачено.",
  },
  noBackup: { en: "This project could not be backed up", uk: "Не вдалося зробити резервну копію проєкту" },
  leave: { en: "Leave without it", uk: "Вийти без нього" },

  move: { en: "Moving and finding", uk: "Переміщення й пошук" },
  edit: { en: "Translating", uk: "Переклад" },
  review: { en: "Reviewing", uk: "Перевірка" },
  project: { en: "Project", uk: "Проєкт" },
  anyLayout: {
    en: "Shortcuts follow the physical keys, so they work under any keyboard layout.",
    uk: "Скорочення прив’язані до фізичних клавіш, тож працюють за будь-якої розкладки.",
  },

  author: { en: "Your name", uk: "Ваше ім’я" },
  authorHint: { en: "Shown beside your edits and comments.", uk: "Його видно біля ваших змін і коментарів." },
  interfaceLanguage: { en: "Interface language", uk: "Мова інтерфейсу" },
  theme: { en: "Theme", uk: "Тема" },
  auto: { en: "System", uk: "Системна" },
  light: { en: "Light", uk: "Світла" },
  dark: { en: "Dark", uk: "Темна" },
});
