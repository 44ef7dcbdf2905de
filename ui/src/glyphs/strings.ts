import { defineStrings } from "../shared/i18n";

export const t = defineStrings("glyphs", {
  title: { en: "Fonts", uk: "Шрифти" },
  description: {
    en: "Everything here is drawn from the pixels that will be packed.",
    uk: "Усе тут намальовано саме тими пікселями, що потраплять у гру.",
  },
  font: { en: "Font", uk: "Шрифт" },
  exportAtlas: { en: "Export the atlas…", uk: "Експорт атласу…" },
  exportTitle: { en: "Export the atlas as PNG", uk: "Експортувати атлас у PNG" },
  exported: { en: "The atlas is saved to {{file}}", uk: "Атлас збережено у {{file}}" },

  fit: { en: "Font fit", uk: "Припасування шрифту" },
  fitHint: {
    en: "Every pack adds the characters that the translation needs and respaces its letters.",
    uk: "Кожне пакування додає потрібні перекладу символи й виправляє проміжки між літерами.",
  },
  donorIs: { en: "Donor: {{name}}", uk: "Донор: {{name}}" },
  change: { en: "Change…", uk: "Змінити…" },
  shareTwins: { en: "Use twins", uk: "Брати двійників" },
  shareTwinsHint: {
    en: "Where the font has a look-alike, such as I for І, share its pixels.",
    uk: "Якщо у шрифті є такий самий знак, як-от I для І, узяти його пікселі.",
  },
  before: { en: "Before", uk: "До" },
  after: { en: "After", uk: "Після" },
  otherFont: {
    en: "This font draws another of the game’s languages, so font fit leaves it alone.",
    uk: "Цим шрифтом написано іншу мову гри, тож припасування його не змінює.",
  },
  lacking: { en: "Will not draw:", uk: "Не відобразяться:" },
  lackingIn: {
    en: { one: "{{code}} in {{count}} line. Go to it", other: "{{code}} in {{count}} lines. Go to the first" },
    uk: {
      one: "{{code}} у {{count}} рядку. Перейти",
      few: "{{code}} у {{count}} рядках. Перейти до першого",
      many: "{{code}} у {{count}} рядках. Перейти до першого",
    },
  },
  more: { en: "and {{more}} more", uk: "і ще {{more}}" },
  addThem: { en: "Add them…", uk: "Додати їх…" },

  donorTitle: { en: "Font fit’s donor", uk: "Донор для припасування" },
  donorBody: {
    en: "The project keeps the glyphs, not the file, so teammates need no copy. What this font lacks comes from {{name}}.",
    uk: "Проєкт зберігає гліфи, а не файл, тож колегам він не потрібен. Чого бракує в цьому шрифті, те буде взято з {{name}}.",
  },
  donorFile: { en: "Donor font", uk: "Шрифт-донор" },
  donorEmpty: { en: "{{name}} (built in), or a TTF, OTF or TTC", uk: "{{name}} (вбудований) або TTF, OTF, TTC" },
  member: { en: "Font in the collection", uk: "Шрифт із колекції" },
  useFont: { en: "Use {{name}}", uk: "Використати {{name}}" },
  drawingDonor: { en: "Drawing the donor’s glyphs", uk: "Малюємо гліфи донора" },

  view: { en: "View", uk: "Вигляд" },
  glyphs: { en: "Glyphs", uk: "Гліфи" },
  atlas: { en: "Atlas", uk: "Атлас" },
  search: { en: "Find glyphs", uk: "Знайти гліфи" },
  searchHint: { en: "Letters or U+0490", uk: "Літери або U+0490" },
  changedOnly: { en: "Changed only", uk: "Лише змінені" },
  respaceAll: { en: "Respace all", uk: "Виправити всі проміжки" },
  respaceHint: {
    en: {
      one: "Respace the {{count}} full-width letter, whether or not the translation uses it.",
      other: "Respace all {{count}} full-width letters, whether or not the translation uses them.",
    },
    uk: {
      one: "Виправити проміжки {{count}} широкої літери, навіть якщо її немає в перекладі.",
      few: "Виправити проміжки {{count}} широких літер, навіть якщо їх немає в перекладі.",
      many: "Виправити проміжки {{count}} широких літер, навіть якщо їх немає в перекладі.",
    },
  },
  glyphCount: {
    en: { one: "{{count}} glyph", other: "{{count}} glyphs" },
    uk: { one: "{{count}} гліф", few: "{{count}} гліфи", many: "{{count}} гліфів" },
  },
  noGlyphs: { en: "No such glyph", uk: "Такого гліфа немає" },
  noChanges: { en: "Nothing differs from the game’s font", uk: "Шрифт такий самий, як у грі" },
  atlasLabel: {
    en: "The atlas. Drag or use the arrow keys to move, and the wheel or + and − to zoom",
    uk: "Атлас. Пересувайте мишею чи стрілками, масштабуйте коліщатком або клавішами + і −",
  },
  outlines: { en: "Outlines", uk: "Межі гліфів" },
  zoomIn: { en: "Zoom in", uk: "Збільшити" },
  zoomOut: { en: "Zoom out", uk: "Зменшити" },
  zoomFit: { en: "Show the whole atlas", uk: "Показати весь атлас" },

  inspector: { en: "Selected glyph", uk: "Вибраний гліф" },
  guides: { en: "The glyph on its baseline", uk: "Гліф на базовій лінії" },
  baseline: { en: "baseline", uk: "базова лінія" },
  left: { en: "Bearing", uk: "Відступ" },
  top: { en: "Top", uk: "Верх" },
  advance: { en: "Advance", uk: "Крок" },
  wholePixels: { en: "Enter whole pixels.", uk: "Введіть ціле число пікселів." },
  stock: { en: "The game’s own", uk: "Рідний гліф гри" },
  respaced: { en: "Respaced", uk: "Проміжки виправлено" },
  moved: { en: "Metrics set by hand", uk: "Метрики задано вручну" },
  twin: { en: "Shares the pixels of {{code}}", uk: "Має пікселі {{code}}" },
  drawn: { en: "Drawn from {{name}}", uk: "Намальовано з {{name}}" },
  salvaged: { en: "Drawn by another tool", uk: "Намальовано іншим засобом" },
  removed: { en: "Removed", uk: "Вилучено" },
  byHand: { en: "By hand", uk: "Вручну" },
  automatic: { en: "Automatic", uk: "Автоматично" },
  place: {
    en: "{{width}}×{{height}} at {{x}}, {{y}} in the atlas",
    uk: "{{width}}×{{height}}, в атласі на {{x}}, {{y}}",
  },
  redraw: { en: "Redraw…", uk: "Перемалювати…" },
  reset: { en: "Reset", uk: "Скинути" },
  removedGlyph: { en: "Removed {{code}}", uk: "Вилучено {{code}}" },

  tryText: { en: "Try a text", uk: "Спробуйте текст" },
  preview: { en: "Preview", uk: "Попередній перегляд" },
  inGame: { en: "In the game’s font", uk: "Шрифтом гри" },
  gap: { en: "The font has no {{code}}", uk: "У шрифті немає {{code}}" },
  gaps: { en: "The font has no {{characters}}", uk: "У шрифті немає {{characters}}" },
  openFonts: { en: "Fonts", uk: "Шрифти" },

  addGlyphs: { en: "Add glyphs…", uk: "Додати гліфи…" },
  addTitle: { en: "Add glyphs to {{name}}", uk: "Додати гліфи до {{name}}" },
  add: { en: "Add", uk: "Додати" },
  characters: { en: "Characters", uk: "Символи" },
  nothingToAdd: { en: "Type the characters to add.", uk: "Введіть символи, які треба додати." },
  newGlyphs: { en: "The new glyphs between the game’s own", uk: "Нові гліфи між рідними" },
  twinOffer: {
    en: "The font has true twins of {{characters}} — share their pixels",
    uk: "У шрифті є двійники для {{characters}} — узяти їхні пікселі",
  },
  replace: {
    en: "Also redraw what the font has: {{characters}}",
    uk: "Перемалювати й наявні у шрифті: {{characters}}",
  },
  replacing: { en: "Also redraw what the font has", uk: "Перемалювати й наявні у шрифті" },
  donorLacks: { en: "{{name}} has no {{characters}}.", uk: "У {{name}} немає {{characters}}." },
  size: { en: "Size", uk: "Розмір" },
  weight: { en: "Weight", uk: "Товщина" },
  shiftRight: { en: "Right", uk: "Праворуч" },
  shiftUp: { en: "Up", uk: "Угору" },
  spacing: { en: "Spacing", uk: "Проміжок" },
  matched: { en: "matched", uk: "як у грі" },
  pixels: { en: "{{amount}} px", uk: "{{amount}} пкс" },
  added: { en: "Added {{characters}}", uk: "Додано {{characters}}" },
});

/** Such as "U+0490". */
export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Such as "Ґ (U+0490)": a font can lack a character that is hard to tell by sight. */
export function spelled(characters: string): string {
  return [...characters].map((character) => `${character} (${codePoint(character)})`).join(", ");
}
