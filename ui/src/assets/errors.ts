import type { AssetError, PictureError } from "../bindings";
import type { Wording } from "../errors/wording";
import { FACE_CAUSES } from "../glyphs/errors";
import type { Phrase } from "../shared/i18n";

function pictureCause(cause: PictureError): Phrase {
  switch (cause.kind) {
    case "notAPicture":
      return { en: "it is not a PNG or JPEG picture. Save it as PNG", uk: "це не PNG і не JPEG. Збережіть як PNG" };
    case "damaged":
      return {
        en: `it is cut short or damaged (${cause.detail}). Save it again`,
        uk: `файл обірваний чи пошкоджений (${cause.detail}). Збережіть його ще раз`,
      };
    case "wrongSize":
      return {
        en: `it is ${cause.found.join("×")}, and the game needs exactly ${cause.needed.join("×")}`,
        uk: `його розмір ${cause.found.join("×")}, а грі потрібно точно ${cause.needed.join("×")}`,
      };
    case "opaque":
      return {
        en: "the game keeps only this picture’s transparency, and the file has none. Save it as PNG with transparency",
        uk: "гра зберігає лише прозорість цього зображення, а у файлі її немає. Збережіть як PNG із прозорістю",
      };
  }
}

function refusal(file: string, name: string, cause: Phrase): Phrase {
  return { en: `${file} cannot replace ${name}: ${cause.en}.`, uk: `${file} не може замінити ${name}: ${cause.uk}.` };
}

export const assetErrors: Wording<AssetError> = {
  noAssets: ({ game }) => ({
    en: `${game} has no embedded fonts or pictures that Sova replaces.`,
    uk: `У ${game} немає вбудованих шрифтів чи зображень, які замінює Sova.`,
  }),
  noSuchFont: ({ name }) => ({ en: `The game has no font named ${name}.`, uk: `У грі немає шрифту ${name}.` }),
  noSuchPicture: ({ name }) => ({
    en: `The game has no picture named ${name}.`,
    uk: `У грі немає зображення ${name}.`,
  }),
  ambiguousAsset: ({ name, choices }) => ({
    en: `The game has more than one ${name}: ${choices.join(", ")}.`,
    uk: `У грі є кілька ${name}: ${choices.join(", ")}.`,
  }),
  unusableFont: ({ file, name, cause }) => refusal(file, name, FACE_CAUSES[cause]),
  unusablePicture: ({ file, name, cause }) => refusal(file, name, pictureCause(cause)),
  unreadablePicture: ({ name, reason }) => ({
    en: `The picture ${name} cannot be read: ${reason}.`,
    uk: `Не вдається прочитати зображення ${name} (${reason}).`,
  }),
  noSuchObject: ({ file, id }) => ({ en: `${file} has no object ${id}.`, uk: `У ${file} немає об’єкта ${id}.` }),
  noSuchEntry: ({ file, entry }) => ({ en: `${file} has no entry ${entry}.`, uk: `У ${file} немає запису ${entry}.` }),
  ambiguousObject: ({ file, id }) => ({
    en: `Several entries of ${file} have an object ${id}.`,
    uk: `Об’єкт ${id} є в кількох записах ${file}.`,
  }),
};
