import { defineStrings } from "../shared/i18n";

export const t = defineStrings("fonts", {
  title: { en: "Fonts", uk: "Шрифти" },
  description: {
    en: "Every pack gives the game’s fonts the letters that your translation needs.",
    uk: "Кожне пакування додає до шрифтів гри літери, потрібні перекладу.",
  },
  descriptionOff: {
    en: "Missing letters are not being added, so the game may show boxes.",
    uk: "Відсутні літери не додаються, тож у грі можуть бути квадратики.",
  },
  fit: { en: "Add missing letters", uk: "Додавати відсутні літери" },
  fitHint: {
    en: "They are matched to each font. The game’s own letters stay.",
    uk: "Їх буде припасовано до кожного шрифту. Рідні літери гри лишаються.",
  },
  noFonts: { en: "No font was found in this game", uk: "У цій грі не знайдено шрифтів" },
  outline: { en: "A TTF or OTF font", uk: "Шрифт TTF або OTF" },
  bitmap: { en: "A font stored as a picture", uk: "Шрифт, збережений як зображення" },
  field: { en: "A TextMeshPro font", uk: "Шрифт TextMeshPro" },
  subtitles: { en: "Subtitles and menus", uk: "Субтитри й меню" },
  phone: { en: "The phone", uk: "Телефон" },
  unused: { en: "No known lines", uk: "Немає відомих рядків" },
  feeds: { en: "File of {{names}}", uk: "Файл для {{names}}" },
  lines: {
    en: { one: "{{count}} line", other: "{{count}} lines" },
    uk: { one: "{{count}} рядок", few: "{{count}} рядки", many: "{{count}} рядків" },
  },
  lacks: { en: "Lacks {{count}}", uk: "Бракує {{count}}" },
  replaced: { en: "Replaced", uk: "Замінено" },
  replacedBy: { en: "Replaced by {{name}}", uk: "Замінено на {{name}}" },

  before: { en: "Before", uk: "До" },
  after: { en: "After", uk: "Після" },
  tryText: { en: "Try another text", uk: "Спробуйте інший текст" },

  added: { en: "What a pack adds", uk: "Що додасть пакування" },
  "from-twin": { en: "The font’s own look-alikes", uk: "Такі самі літери цього шрифту" },
  "from-accented": { en: "Its own letters, with accents", uk: "Його літери з доданими знаками" },
  "from-source": { en: "From the game’s own font file", uk: "З рідного файлу шрифту" },
  "from-pixels": { en: "Drawn in the font’s pixels", uk: "Намальовано пікселями шрифту" },
  "from-drawn": { en: "Matched from {{name}}", uk: "Припасовано з {{name}}" },
  "from-tool": { en: "Drawn by another tool", uk: "Намальовано іншим засобом" },
  "from-respaced": { en: "Set closer together", uk: "Прибрано зайві проміжки" },
  "from-moved": { en: "Moved by hand", uk: "Зсунуто вручну" },
  "from-removed": { en: "Removed by hand", uk: "Вилучено вручну" },
  more: { en: "and {{count}} more", uk: "і ще {{count}}" },
  complete: {
    en: "It already has every letter of the translation",
    uk: "У ньому вже є всі літери перекладу",
  },
  nothingToDraw: {
    en: "No line is known to use this font, so it stays as it is",
    uk: "Невідомо, щоб якийсь рядок писався цим шрифтом, тож він лишається як є",
  },
  onlyFeeds: {
    en: "The game draws {{names}} from this file. Replace it to change that typeface",
    uk: "З цього файлу гра малює {{names}}. Замініть його, щоб змінити той шрифт",
  },
  obstacle: { en: "The font is left as it is: {{reason}}.", uk: "Шрифт лишається як є: {{reason}}." },
  lacking: { en: "These will not draw", uk: "Ці символи не відобразяться" },
  lackingWhy: {
    en: "Sova has Latin, Greek and Cyrillic letters. Give it a font with the others, or reword the lines.",
    uk: "Sova має латиницю, грецькі літери й кирилицю. Дайте їй шрифт з іншими символами або змініть рядки.",
  },
  lackingOff: { en: "The game’s font does not have them.", uk: "У шрифті гри їх немає." },
  lackingRemoved: { en: "They were removed by hand.", uk: "Їх вилучено вручну." },
  bringBack: { en: "Bring them back", uk: "Повернути їх" },
  findDonor: { en: "Take them from a font…", uk: "Узяти зі шрифту…" },
  turnOn: { en: "Add them", uk: "Додати їх" },
  showLines: { en: "Show the lines", uk: "Показати рядки" },
  unshaped: { en: "The game cannot join or stack these letters", uk: "Гра не вміє з’єднувати ці літери" },
  unshapedWhy: {
    en: "It sets letters one by one from the left, so Arabic, Hebrew, Thai and Indian scripts come out wrong in any font.",
    uk: "Вона ставить літери по одній зліва направо, тож арабське, єврейське, тайське та індійські письма спотворюються в будь-якому шрифті.",
  },
  showFirst: { en: "Show the first line", uk: "Показати перший рядок" },

  advanced: { en: "Advanced", uk: "Додатково" },
  noDonor: {
    en: "New letters come from the most alike of Sova’s three fonts.",
    uk: "Нові літери беруться з найсхожішого з трьох шрифтів Sova.",
  },
  donorIs: { en: "New letters come from {{name}} first.", uk: "Нові літери беруться спершу з {{name}}." },
  chooseDonor: { en: "Use my own…", uk: "Узяти свій…" },
  changeDonor: { en: "Change…", uk: "Змінити…" },
  dropDonor: { en: "Stop using it", uk: "Більше не брати" },
  twins: { en: "Reuse the game’s own letters", uk: "Використовувати рідні літери гри" },
  twinsHint: {
    en: "Such as its I for І, and its z with an accent for ź.",
    uk: "Як-от латинську I для І або z зі знаком для ź.",
  },
  workshop: { en: "Edit single letters…", uk: "Редагувати окремі літери…" },
  characters: {
    en: { one: "{{count}} character", other: "{{count}} characters" },
    uk: { one: "{{count}} символ", few: "{{count}} символи", many: "{{count}} символів" },
  },
  donorTitle: { en: "Take letters from a font", uk: "Узяти літери зі шрифту" },
  donorBody: {
    en: "Its letters are matched to each of the game’s fonts. Teammates get them with the project, and players get only those that the translation uses, so its licence has to allow that.",
    uk: "Його літери буде припасовано до кожного шрифту гри. Колеги отримають їх із проєктом, а гравці — лише вжиті в перекладі, тож ліцензія має це дозволяти.",
  },
  donorFile: { en: "Font file", uk: "Файл шрифту" },
  donorKinds: { en: "A TTF, OTF or TTC file", uk: "Файл TTF, OTF або TTC" },
  useDonor: { en: "Use this font", uk: "Узяти цей шрифт" },
  readingDonor: { en: "Reading the font’s letters", uk: "Читаємо літери шрифту" },

  fontNeeds: {
    en: "A TTF or OTF file whose licence lets you pass it on to players.",
    uk: "Файл TTF або OTF, ліцензія якого дозволяє передавати його гравцям.",
  },
  gains: { en: "The translation gains", uk: "Переклад отримає" },
  loses: { en: "The translation loses", uk: "Переклад утратить" },
  supplied: { en: "It lacks these, and a pack adds them", uk: "Цих у ньому немає, їх додасть пакування" },
  stillLacks: { en: "Still lacking", uk: "І далі бракуватиме" },
  noDifference: {
    en: "It has every character of the translation, as the present font does.",
    uk: "Має всі символи перекладу, як і теперішній шрифт.",
  },

  inGame: { en: "In the game’s font", uk: "Шрифтом гри" },
  gaps: { en: "The font has no {{characters}}", uk: "У шрифті немає {{characters}}" },
});
