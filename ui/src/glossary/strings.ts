import { defineStrings } from "../shared/i18n";

export const t = defineStrings("glossary", {
  title: { en: "Glossary", uk: "Глосарій" },
  description: {
    en: "What the editor checks against and suggests from.",
    uk: "З чим редактор звіряє текст і звідки бере підказки.",
  },
  section: { en: "Section", uk: "Розділ" },
  terms: { en: "Terms", uk: "Терміни" },
  spelling: { en: "Spelling", uk: "Правопис" },
  memory: { en: "Translation memory", uk: "Пам’ять перекладів" },

  search: { en: "Search the terms", uk: "Пошук термінів" },
  add: { en: "Add a term", uk: "Додати термін" },
  edit: { en: "Edit the term", uk: "Редагувати термін" },
  editNamed: { en: "Edit {{term}}", uk: "Редагувати {{term}}" },
  removeNamed: { en: "Remove {{term}}", uk: "Вилучити {{term}}" },
  removed: { en: "“{{term}}” is removed.", uk: "«{{term}}» вилучено." },
  save: { en: "Save", uk: "Зберегти" },
  noTerms: { en: "No terms yet", uk: "Термінів ще немає" },
  noTermsHint: {
    en: "Add names and recurring words. The editor shows them beside each line, and warns when a translation strays. A glossary in a table can be imported on the Exchange screen.",
    uk: "Додайте імена й повторювані слова. Редактор показує їх біля рядка й попереджає, коли переклад відхиляється. Глосарій із таблиці можна імпортувати на екрані «Обмін».",
  },
  noMatch: { en: "No term matches", uk: "Таких термінів немає" },
  count: {
    en: { one: "{{count}} term", other: "{{count}} terms" },
    uk: { one: "{{count}} термін", few: "{{count}} терміни", many: "{{count}} термінів" },
  },
  showAll: { en: "Show all", uk: "Показати всі" },

  term: { en: "Term in the source", uk: "Термін оригіналу" },
  termHint: { en: "Plurals and possessives are found too.", uk: "Множину й присвійну форму буде знайдено теж." },
  forms: { en: "Forms", uk: "Форми" },
  formsHint: {
    en: "Whole forms or stems with *, such as рук*, руці. With none, any ending counts.",
    uk: "Повні форми або основи із *, наприклад рук*, руці. Якщо їх немає, годиться будь-яке закінчення.",
  },
  anyEnding: { en: "any ending", uk: "будь-яке закінчення" },
  forbidden: { en: "Forbidden", uk: "Заборонені форми" },
  forbiddenHint: {
    en: "Forms or stems that must not translate this term, with commas between them.",
    uk: "Форми чи основи, якими цей термін перекладати не можна, через кому.",
  },
  note: { en: "Note", uk: "Примітка" },
  matchCase: {
    en: "Match the capital, to tell Rose from a rose",
    uk: "Зважати на велику літеру, щоб відрізняти Rose від rose",
  },
  lines: { en: "Lines", uk: "Рядки" },
  problems: { en: "Problems", uk: "Проблеми" },

  dictionary: { en: "Dictionary", uk: "Словник" },
  dictionaryHint: {
    en: "A Hunspell dictionary: a .dic file with its .aff beside it, or a LibreOffice .oxt. The project keeps a copy, so teammates see the same mistakes.",
    uk: "Словник Hunspell: файл .dic із файлом .aff поруч або розширення LibreOffice .oxt. Проєкт зберігає його копію, тож колеги бачитимуть ті самі помилки.",
  },
  inUse: { en: "Spelling is checked with {{name}}.", uk: "Правопис перевіряється за словником {{name}}." },
  off: { en: "Spelling is not checked.", uk: "Правопис не перевіряється." },
  turnOff: { en: "Turn off", uk: "Вимкнути" },
  showMistakes: { en: "Show the lines with mistakes", uk: "Показати рядки з помилками" },
  dictionaryFile: { en: "Dictionary file", uk: "Файл словника" },
  use: { en: "Use this dictionary", uk: "Використати цей словник" },
  words: { en: "The project’s words", uk: "Слова проєкту" },
  wordsHint: {
    en: "Names and coinages that are spelled right. A final * accepts any ending. The glossary’s forms are accepted already.",
    uk: "Імена й новотвори, написані правильно. Знак * у кінці дозволяє будь-яке закінчення. Форми з глосарія вже враховано.",
  },
  newWords: { en: "New words", uk: "Нові слова" },
  addWords: { en: "Add", uk: "Додати" },

  memoryHint: {
    en: "Suggestions, concordance and filling repeats draw on this project’s lines, and on these.",
    uk: "Підказки, пошук уживань і заповнення повторів спираються на рядки цього проєкту, а також на ці джерела.",
  },
  remembered: { en: "Remembered translations: {{count}}", uk: "Запам’ятовані переклади: {{count}}" },
  rememberedHint: {
    en: "From imported TMX files, and from lines that a game update removed.",
    uk: "З імпортованих файлів TMX і з рядків, які зникли після оновлення гри.",
  },
  lenders: { en: "Your other projects", uk: "Ваші інші проєкти" },
  noLenders: {
    en: "This computer has no other project in the same language. One appears here once you open it.",
    uk: "На цьому комп’ютері немає інших проєктів тією самою мовою. Проєкт з’явиться тут, щойно ви його відкриєте.",
  },
});
