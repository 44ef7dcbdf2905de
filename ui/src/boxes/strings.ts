import type { BoxSize } from "../bindings";
import { defineStrings } from "../shared/i18n";

export function sizeText({ width, height }: BoxSize): string {
  return `${width} × ${height}`;
}

export const t = defineStrings("boxes", {
  title: { en: "Boxes", uk: "Рамки" },
  slotFound: {
    en: "A box has a size for each language, and size {{slot}} looks like the English one.",
    uk: "Рамка має розмір для кожної мови; англійський, схоже, — розмір {{slot}}.",
  },
  slotChosen: {
    en: "A box has a size for each language, and you chose size {{slot}} for English.",
    uk: "Рамка має розмір для кожної мови; англійським вибрано розмір {{slot}}.",
  },
  followsMeasured: {
    en: "Every pack fits boxes to their measured text.",
    uk: "Кожне пакування підганяє рамки під виміряний текст.",
  },
  followsRatio: {
    en: "Every pack scales boxes by their text’s growth.",
    uk: "Кожне пакування збільшує рамки пропорційно тексту.",
  },
  followsNothing: { en: "Auto-fit is off.", uk: "Автопідгонку вимкнено." },
  openAutoFit: { en: "Auto-fit…", uk: "Автопідгонка…" },
  search: { en: "Search boxes", uk: "Шукати рамки" },
  all: { en: "All", uk: "Усі" },
  resized: { en: "Resized", uk: "Змінені" },
  byHand: { en: "Set by hand", uk: "Задані вручну" },
  unfit: { en: "Does not fit", uk: "Не вміщається" },
  nothingFound: { en: "No boxes match", uk: "Таких рамок немає" },
  allFit: { en: "Every translation fits its box", uk: "Усі переклади вміщаються в рамки" },
  showAll: { en: "Show all boxes", uk: "Показати всі рамки" },

  box: { en: "Box", uk: "Рамка" },
  text: { en: "Text", uk: "Текст" },
  slot: { en: "Size {{slot}}", uk: "Розмір {{slot}}" },
  englishSlot: { en: "Size {{slot}} · English", uk: "Розмір {{slot}} · англ." },
  stock: { en: "Original", uk: "У грі" },
  current: { en: "Current", uk: "Зараз" },
  proposed: { en: "Proposed", uk: "Пропоновано" },
  stockSize: { en: "original {{size}}", uk: "у грі {{size}}" },
  width: { en: "Width of {{box}} in size {{slot}}", uk: "Ширина {{box}} у розмірі {{slot}}" },
  height: { en: "Height of {{box}} in size {{slot}}", uk: "Висота {{box}} у розмірі {{slot}}" },
  release: { en: "Forget the size set by hand", uk: "Забути розмір, заданий вручну" },

  preview: { en: "Chat bubble", uk: "Бульбашка чату" },
  measured: { en: "measured", uk: "виміряно" },
  estimated: { en: "estimated", uk: "приблизно" },
  needs: { en: "needs {{size}}", uk: "треба {{size}}" },
  makeItFit: { en: "Make it fit", uk: "Підігнати" },

  autoFit: { en: "Auto-fit", uk: "Автопідгонка" },
  mode: { en: "Mode", uk: "Режим" },
  modeAuto: { en: "Automatic", uk: "Автоматично" },
  modeMeasured: { en: "Measured", uk: "За виміром" },
  modeRatio: { en: "Ratio", uk: "За пропорцією" },
  modeOff: { en: "Off", uk: "Вимкнено" },
  aboutMeasured: {
    en: "The text is measured in the phone’s font, and the bubble grows or shrinks around it.",
    uk: "Текст вимірюється шрифтом телефона, і бульбашка росте чи меншає разом із ним.",
  },
  aboutRatio: {
    en: "The original box widens as much as its longest line has grown.",
    uk: "Рамка з гри ширшає настільки, наскільки подовшав її найдовший рядок.",
  },
  aboutOff: {
    en: "Boxes keep their original sizes, and a text that does not fit gets a warning.",
    uk: "Рамки зберігають розміри з гри, а задовгий текст отримує попередження.",
  },
  agreement: {
    en: "Measuring gives the original height of {{agreeing}} of {{boxes}} boxes.",
    uk: "Вимір збігається з висотою в грі для {{agreeing}} з {{boxes}} рамок.",
  },
  slotField: { en: "English size", uk: "Англійський розмір" },
  slotAuto: { en: "From the game: size {{slot}}", uk: "За грою: розмір {{slot}}" },
  padding: { en: "Padding", uk: "Запас ширини" },
  scaleHeight: { en: "Scale height", uk: "Змінювати висоту" },
  releaseAll: { en: "Forget sizes set by hand ({{boxes}})", uk: "Забути розміри, задані вручну ({{boxes}})" },
  changes: { en: "Changes", uk: "Зміни" },
  willChange: {
    en: { one: "{{count}} size will change", other: "{{count}} sizes will change" },
    uk: { one: "Зміниться {{count}} розмір", few: "Зміняться {{count}} розміри", many: "Зміниться {{count}} розмірів" },
  },
  noChange: { en: "No size will change", uk: "Жоден розмір не зміниться" },
  willNotFit: {
    en: { one: "{{count}} box will be too small", other: "{{count}} boxes will be too small" },
    uk: {
      one: "{{count}} рамка буде замала",
      few: "{{count}} рамки будуть замалі",
      many: "{{count}} рамок будуть замалі",
    },
  },
  allStock: { en: "Every box has its original size", uk: "Усі рамки мають розміри з гри" },
  allStockHint: {
    en: "These settings also apply to lines that you translate later.",
    uk: "Ці налаштування діятимуть і на рядки, які ви перекладете згодом.",
  },
  applied: { en: "Auto-fit settings are saved.", uk: "Налаштування автопідгонки збережено." },
});
