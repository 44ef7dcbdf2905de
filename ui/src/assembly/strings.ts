import { defineStrings } from "../shared/i18n";

export const t = defineStrings("assembly", {
  title: { en: "Assembly", uk: "Код гри" },
  description: {
    en: "Text and layout that are compiled into Assembly-CSharp.dll.",
    uk: "Текст і розмітка, скомпільовані в Assembly-CSharp.dll.",
  },
  noAssembly: {
    en: "This game has no assembly that Sova can read",
    uk: "У цій грі немає коду, який Sova може прочитати",
  },

  fix: { en: "Dialogue fix", uk: "Виправлення діалогів" },
  fixEffect: {
    en: "Bubbles grow with their text, and lines break between words rather than inside them.",
    uk: "Бульбашки ростуть разом із текстом, а слова не розриваються при перенесенні.",
  },
  awaitsPack: { en: "Takes effect at the next pack.", uk: "Набуде чинності після пакування." },
  cannotFix: {
    en: "This build of the game has code that the fix does not know, so that part is left out.",
    uk: "У цій версії гри є код, невідомий виправленню, тож цю частину пропущено.",
  },
  stock: { en: "Stock", uk: "Без змін" },
  applied: { en: "Applied", uk: "Застосовано" },
  unrecognised: { en: "Unrecognised", uk: "Не розпізнано" },

  offerTitle: { en: "Before it goes into the game", uk: "Перш ніж переклад потрапить у гру" },
  offerSwitch: { en: "Apply the dialogue fix", uk: "Застосувати виправлення діалогів" },
  offerNote: {
    en: "It changes three methods of the game’s code. Restore takes it out, and its switch is on the Assembly screen.",
    uk: "Воно змінює три методи в коді гри. Відновлення гри прибирає його, а перемикач є на екрані «Код гри».",
  },
  offerPack: { en: "Pack", uk: "Запакувати" },
  offerRelease: { en: "Continue", uk: "Продовжити" },

  literals: { en: "Literals", uk: "Рядки в коді" },
  search: { en: "Search literals", uk: "Шукати в коді" },
  all: { en: "All literals", uk: "Усі рядки коду" },
  caution: {
    en: "Most of these are paths and keys. Translating one can break the game or its saves.",
    uk: "Здебільшого це шляхи й ключі: їх переклад може зламати гру чи збереження.",
  },
  nothingFound: { en: "No literals match", uk: "Таких рядків немає" },
  searchAll: { en: "Search all literals", uk: "Шукати серед усіх" },
  state: { en: "State", uk: "Стан" },
  place: { en: "Method and offset", uk: "Метод і зсув" },
  translationOf: { en: "Translation of {{source}} in {{place}}", uk: "Переклад {{source}} у {{place}}" },
  useHint: { en: "Use “{{hint}}”", uk: "Узяти «{{hint}}»" },
  open: { en: "Open in Lines", uk: "Відкрити в «Рядках»" },
});
