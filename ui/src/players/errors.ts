import type { PatchError } from "../bindings";
import type { Wording } from "../errors/wording";

export const patchErrors: Wording<PatchError> = {
  badPatch: ({ file, reason }) => ({
    en: `${file} is not a usable Sova patch (${reason}). Download it again, or ask its authors.`,
    uk: `${file} — непридатний патч Sova (${reason}). Завантажте його ще раз або зверніться до авторів.`,
  }),
  newerPatch: ({ file }) => ({
    en: `${file} was made by a newer Sova. Update Sova to install it.`,
    uk: `${file} створено в новішій версії Sova. Оновіть Sova, щоб установити його.`,
  }),
  fontLacks: ({ characters, lines }) => ({
    en: `The game’s font has no ${characters}, so players would see holes. Add the characters on the Fonts screen, or reword the lines (${lines.length}).`,
    uk: `У шрифті гри немає ${characters}, тож гравці побачать прогалини. Додайте ці символи на екрані «Шрифти» або змініть рядки (${lines.length}).`,
    line: lines[0],
  }),
  nothingToRelease: () => ({
    en: "There is nothing to release yet: no line has a translation to ship.",
    uk: "Поки що нічого випускати: жоден рядок не має готового перекладу.",
  }),
  notAPatchName: ({ file }) => ({
    en: `A patch’s name ends in .sova, and ${file} does not.`,
    uk: `Назва патча має закінчуватися на .sova, а ${file} закінчується інакше.`,
  }),
};
