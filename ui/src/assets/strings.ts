import { defineStrings } from "../shared/i18n";

export const t = defineStrings("assets", {
  scanning: { en: "Looking for pictures, fonts and labels", uk: "Шукаємо зображення, шрифти й написи" },
  notScanned: { en: "The game’s files have not been looked through", uk: "Файли гри ще не переглянуто" },
  notScannedHint: {
    en: "Sova reads them once, when they are first needed.",
    uk: "Sova читає їх один раз, коли вони вперше знадобляться.",
  },
  needsGame: {
    en: "Pictures are read from the game, which is not on this machine.",
    uk: "Зображення читаються з гри, а її немає на цьому комп’ютері.",
  },
  scan: { en: "Look through the game", uk: "Переглянути гру" },
  findLabels: { en: "Find labels", uk: "Знайти написи" },
  findLabelsHint: {
    en: "Adds the texts on the game’s buttons and panels, such as YES and NO",
    uk: "Додає тексти на кнопках і панелях гри, як-от YES і NO",
  },

  replace: { en: "Replace…", uk: "Замінити…" },
  replaceNow: { en: "Replace", uk: "Замінити" },
  replaceTitle: { en: "Replace {{name}}", uk: "Замінити {{name}}" },
  dropHint: { en: "Drop the file to replace {{name}}", uk: "Відпустіть файл, щоб замінити {{name}}" },
  revert: { en: "Revert", uk: "Повернути" },
  export: { en: "Export", uk: "Експорт" },
  exportTitle: { en: "Export {{name}}", uk: "Експортувати {{name}}" },
  exportStock: { en: "The game’s own…", uk: "Оригінал із гри…" },
  exportPacked: { en: "The replacement…", uk: "Заміну…" },
  exported: { en: "Saved to {{path}}", uk: "Збережено в {{path}}" },
  replaced: { en: "Replaced", uk: "Замінено" },
  replacedNote: { en: "{{name}} is replaced from the next pack.", uk: "{{name}} буде замінено під час пакування." },
  unchangedNote: { en: "{{name}} is already the same as this file.", uk: "{{name}} уже збігається з цим файлом." },
  revertedNote: { en: "{{name}} is the game’s own again.", uk: "{{name}}: повернуто оригінал із гри." },
  before: { en: "The game’s own", uk: "Оригінал" },
  after: { en: "As it will be packed", uk: "Після пакування" },

  pictures: { en: "Pictures", uk: "Зображення" },
  picturesHint: {
    en: "Export a picture, letter it in any editor, and drop it back here.",
    uk: "Експортуйте зображення, змініть напис у будь-якому редакторі й перетягніть назад сюди.",
  },
  search: { en: "Search by name or file", uk: "Пошук за назвою чи файлом" },
  all: { en: "All", uk: "Усі" },
  words: { en: "With words", uk: "З написами" },
  hasWords: { en: "Words", uk: "Напис" },
  pictureCount: {
    en: { one: "{{count}} picture", other: "{{count}} pictures" },
    uk: { one: "{{count}} зображення", few: "{{count}} зображення", many: "{{count}} зображень" },
  },
  noPictures: { en: "No pictures match", uk: "Немає відповідних зображень" },
  showAll: { en: "Show all", uk: "Показати всі" },
  levels: {
    en: { one: "{{count}} mip level", other: "{{count}} mip levels" },
    uk: { one: "{{count}} mip-рівень", few: "{{count}} mip-рівні", many: "{{count}} mip-рівнів" },
  },
  otherFormat: { en: "format {{format}}", uk: "формат {{format}}" },
  noPreview: { en: "No preview", uk: "Немає перегляду" },
  enlarge: { en: "Enlarge", uk: "Збільшити" },
  compare: { en: "Compare", uk: "Порівняти" },
  wipe: { en: "Where the two meet", uk: "Межа між ними" },
  pictureFile: { en: "Picture file", uk: "Файл зображення" },
  pictureNeeds: {
    en: "A PNG or JPEG file of exactly {{size}} pixels.",
    uk: "Файл PNG або JPEG розміром точно {{size}} пікселів.",
  },
  dropHere: {
    en: "Drop a {{size}} picture on the window to replace it",
    uk: "Щоб замінити, перетягніть у вікно зображення {{size}}",
  },
  dropped: {
    en: "{{name}} is replaced. The game stores it without transparency, so it will be opaque.",
    uk: "{{name}} замінено. Гра зберігає це зображення без прозорості, тож воно буде непрозорим.",
  },
  lost: {
    en: "{{name}} is replaced. The game’s own picture has transparent parts, and this file has none.",
    uk: "{{name}} замінено. В оригіналі є прозорі ділянки, а в цьому файлі їх немає.",
  },

  fonts: { en: "Fonts", uk: "Шрифти" },
  fontsHint: {
    en: "The game draws its text with these font files. Replace one that lacks your letters.",
    uk: "Цими шрифтами гра пише свій текст. Замініть той, якому бракує ваших літер.",
  },
  noFonts: { en: "This game has no embedded fonts", uk: "У цій грі немає вбудованих шрифтів" },
  subtitles: { en: "Subtitles and menus", uk: "Субтитри й меню" },
  phone: { en: "The phone", uk: "Телефон" },
  otherFont: { en: "Other text", uk: "Інший текст" },
  characters: {
    en: { one: "{{count}} character", other: "{{count}} characters" },
    uk: { one: "{{count}} символ", few: "{{count}} символи", many: "{{count}} символів" },
  },
  lacks: { en: "Lacks {{count}}", uk: "Бракує {{count}}" },
  lacksThese: {
    en: "The translation uses characters that this font lacks",
    uk: "У перекладі є символи, яких бракує цьому шрифту",
  },
  complete: {
    en: {
      one: "It has every character of its {{count}} line.",
      other: "It has every character of its {{count}} lines.",
    },
    uk: {
      one: "Має всі символи свого {{count}} рядка.",
      few: "Має всі символи своїх {{count}} рядків.",
      many: "Має всі символи своїх {{count}} рядків.",
    },
  },
  unused: { en: "No line is known to use this font.", uk: "Невідомо, чи якийсь рядок пишеться цим шрифтом." },
  showLines: { en: "Show the lines", uk: "Показати рядки" },
  previewText: { en: "Preview text", uk: "Текст для перегляду" },
  previewSize: { en: "Size", uk: "Кегль" },
  fontFile: { en: "Font file", uk: "Файл шрифту" },
  fontNeeds: {
    en: "A TTF or OTF file whose licence lets you pass it on to players.",
    uk: "Файл TTF або OTF, ліцензія якого дозволяє передавати його гравцям.",
  },
  gains: { en: "The translation gains", uk: "Переклад отримає" },
  loses: { en: "The translation loses", uk: "Переклад утратить" },
  stillLacks: { en: "Still lacking", uk: "І далі бракуватиме" },
  noDifference: {
    en: "It has every character of the translation, as the present font does.",
    uk: "Має всі символи перекладу, як і теперішній шрифт.",
  },
  more: { en: "and {{count}} more", uk: "і ще {{count}}" },
});
