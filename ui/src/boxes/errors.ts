import type { BoxError } from "../bindings";
import type { Wording } from "../errors/wording";

export const boxErrors: Wording<BoxError> = {
  noBoxes: () => ({
    en: "This game has no table of box sizes that Sova can read, so boxes keep their sizes.",
    uk: "У цій грі немає таблиці розмірів, яку Sova може прочитати, тож рамки лишаються як є.",
  }),
  noSuchBox: ({ line, msgEnum }) => ({
    en: `${line} has no box ${msgEnum}.`,
    uk: `Рядок ${line} не має рамки ${msgEnum}.`,
    line,
  }),
  noSuchSlot: ({ slot, last }) => ({
    en: `There is no slot ${slot}. This game’s boxes have slots 0 to ${last}.`,
    uk: `Слота ${slot} немає. Рамки цієї гри мають слоти від 0 до ${last}.`,
  }),
  badPadding: () => ({ en: "The padding must be from 1.00 to 1.50.", uk: "Запас ширини має бути від 1,00 до 1,50." }),
  badLength: ({ max }) => ({
    en: `Type a number above 0 and up to ${max}, such as 312.5.`,
    uk: `Введіть число, більше за 0 і не більше за ${max}, наприклад 312,5.`,
  }),
};
