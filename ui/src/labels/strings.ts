import { defineStrings } from "../shared/i18n";

export const t = defineStrings("labels", {
  title: { en: "In its label", uk: "У рамці напису" },
  size: { en: "Size", uk: "Кегль" },
  width: { en: "Width", uk: "Ширина" },
  height: { en: "Height", uk: "Висота" },
  largest: { en: "Max size", uk: "Кегль до" },
  stock: { en: "was {{value}}", uk: "було {{value}}" },
  drawnAt: { en: "drawn at {{value}}", uk: "зараз {{value}}" },
  grows: { en: "auto", uk: "авто" },
  driven: { en: "The game works this out as it runs", uk: "Це гра визначає сама" },
  release: { en: "Forget the sizes set by hand", uk: "Скинути розміри, задані вручну" },
  fitOn: { en: "Shrink and widen all labels to fit", uk: "Зменшувати й розширювати всі написи, щоб текст уміщався" },

  fits: { en: "Fits", uk: "Уміщається" },
  fitted: { en: "Made to fit", uk: "Підігнано" },
  cutOff: { en: "Cut off", uk: "Обрізано" },
  overflows: { en: "Overflows", uk: "Не вміщається" },
  splitsWord: { en: "Splits a word", uk: "Розриває слово" },
  tooSmall: { en: "Too small", uk: "Задрібно" },

  noFont: {
    en: "Sova cannot read its font, so another stands in and the fit is not checked.",
    uk: "Sova не може прочитати його шрифт, тож показано інший, а розмір не перевіряється.",
  },
  noRectangle: { en: "It has no rectangle to fit.", uk: "Цей напис не має рамки." },
  placedAtRunTime: {
    en: "The game places it as it runs, so its room is not known. Check it in the game.",
    uk: "Гра розміщує його під час роботи, тож розмір рамки невідомий. Перевірте в грі.",
  },
  sharedInLayout: {
    en: "It shares its room with its neighbours, so that is not known. Check it in the game.",
    uk: "Він ділить місце із сусідами, тож розмір рамки невідомий. Перевірте в грі.",
  },
  unjudged: {
    en: "The game’s own text is absent or does not fit either, so a script must size it. Check it in the game.",
    uk: "Оригінал теж не вміщається або порожній, тож розмір, певно, задає скрипт. Перевірте в грі.",
  },
});
