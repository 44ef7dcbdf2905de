import { defineStrings } from "../shared/i18n";

export const t = defineStrings("dialogFix", {
  fix: { en: "Dialogue fix", uk: "Виправлення діалогів" },
  isOn: { en: "Dialogue fix: on", uk: "Виправлення діалогів: так" },
  isOff: { en: "Dialogue fix: off", uk: "Виправлення діалогів: ні" },
  fixEffect: {
    en: "Bubbles grow with their text, and lines break between words rather than inside them.",
    uk: "Бульбашки ростуть разом із текстом, а слова не розриваються при перенесенні.",
  },
  awaitsPack: { en: "Takes effect at the next pack.", uk: "Набуде чинності після пакування." },
  cannotFix: {
    en: "This build of the game has code that the fix does not know, so that part is left out.",
    uk: "У цій версії гри є код, невідомий виправленню, тож цю частину пропущено.",
  },
  stock: { en: "Not in the game", uk: "Немає в грі" },
  applied: { en: "In the game", uk: "Є в грі" },
  unrecognised: { en: "Unrecognised", uk: "Не розпізнано" },

  offerTitle: { en: "Before it goes into the game", uk: "Перш ніж переклад потрапить у гру" },
  offerSwitch: { en: "Apply the dialogue fix", uk: "Застосувати виправлення діалогів" },
  offerNote: {
    en: "It changes the game’s code in three places. Restoring the game takes it out, and its switch is on the Boxes screen.",
    uk: "Воно змінює код гри у трьох місцях. Відновлення гри прибирає його, а перемикач є на екрані «Рамки».",
  },
  offerPack: { en: "Pack", uk: "Запакувати" },
  offerRelease: { en: "Continue", uk: "Продовжити" },
});
