import { defineStrings } from "../shared/i18n";

export const t = defineStrings("home", {
  tagline: {
    en: "A workbench for translating Unity games",
    uk: "Майстерня для перекладу ігор на Unity",
  },
  recent: { en: "Recent projects", uk: "Нещодавні проєкти" },
  noRecent: { en: "No projects yet", uk: "Проєктів ще немає" },
  noRecentHint: {
    en: "Open a game’s folder to start translating, or try a sample game first. Your projects will be listed here.",
    uk: "Відкрийте теку гри, щоб почати переклад, або спершу спробуйте гру-зразок. Тут з’являться ваші проєкти.",
  },
  translated: { en: "{{share}} translated", uk: "Перекладено {{share}}" },
  approved: { en: "{{share}} approved", uk: "Затверджено {{share}}" },
  unreadable: {
    en: "Cannot be read. Open it to see why.",
    uk: "Не вдається прочитати. Відкрийте, щоб дізнатися чому.",
  },
  forget: { en: "Take {{name}} off this list", uk: "Прибрати {{name}} зі списку" },

  start: { en: "Start", uk: "Почати" },
  steam: { en: "Unity games in Steam", uk: "Ігри на Unity у Steam" },
  from: { en: "Translate from", uk: "Мова оригіналу" },
  fromHint: {
    en: "If the game has several languages, the translation replaces this one",
    uk: "Якщо гра має кілька мов, переклад замінить саме цю",
  },
  fromText: { en: "Found from the game’s text", uk: "Визначити з тексту гри" },
  findGame: { en: "Find a game", uk: "Знайти гру" },
  noSuchGame: { en: "No game has this name", uk: "Гри з такою назвою немає" },
  openFolder: { en: "Open a folder", uk: "Відкрити теку" },
  openFolderHint: { en: "Any Unity game, or a project", uk: "Будь-яку гру на Unity або проєкт" },
  folder: { en: "Folder", uk: "Тека" },
  folderHint: {
    en: "A game’s install folder starts a new project. A project’s folder opens it.",
    uk: "Тека встановленої гри почне новий проєкт, а тека проєкту відкриє його.",
  },
  open: { en: "Open", uk: "Відкрити" },
  opening: { en: "Opening the project", uk: "Відкриваємо проєкт" },
  drop: { en: "Drop a game’s folder, a project or a .sova file", uk: "Відпустіть теку гри, проєкт або файл .sova" },

  hasProject: { en: "You are already translating {{title}}", uk: "Ви вже перекладаєте {{title}}" },
  continueOrStart: { en: "Continue, or start again", uk: "Продовжте або почніть заново" },
  anotherProject: { en: "Start another project", uk: "Почати ще один проєкт" },
  anotherProjectHint: { en: "Empty, such as for another language", uk: "Порожній, наприклад для іншої мови" },

  translate: { en: "Translate {{title}}", uk: "Перекласти {{title}}" },
  readsOnly: {
    en: "Sova reads the game in {{folder}}, and changes nothing there until you pack.",
    uk: "Sova прочитає гру в теці {{folder}} і нічого там не змінить, доки ви не запакуєте переклад.",
  },
  projectFolder: { en: "Keep the project in", uk: "Тека проєкту" },
  create: { en: "Create project", uk: "Створити проєкт" },
  reading: { en: "Reading the game", uk: "Читаємо гру" },
});
