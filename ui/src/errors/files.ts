import type { GameError, IoCause } from "../bindings";
import type { Phrase } from "../shared/i18n";
import type { Wording } from "./wording";

const REMEDIES: Record<Exclude<IoCause, "other">, Phrase> = {
  notFound: {
    en: "there is no such file or folder. Check the path.",
    uk: "такого файлу чи теки немає. Перевірте шлях.",
  },
  readOnly: {
    en: "access is denied. Make the file and its folder writable, or choose another folder.",
    uk: "немає доступу. Дозвольте запис у файл і його теку або виберіть іншу теку.",
  },
  diskFull: {
    en: "the disk is full. Free some space and try again.",
    uk: "диск заповнено. Звільніть місце й спробуйте ще раз.",
  },
  locked: {
    en: "another program has it open. Close the game, or that program, and try again.",
    uk: "файл відкрито в іншій програмі. Закрийте гру чи ту програму й спробуйте ще раз.",
  },
};

export const fileErrors: Wording<GameError> = {
  notAGame: ({ folder }) => ({
    en: `${folder} holds neither THE MISSING nor The Good Life. Choose the folder that has TheMISSING_Data or StandaloneWindows64_Data in it.`,
    uk: `У теці ${folder} немає ні THE MISSING, ні The Good Life. Виберіть теку, у якій лежить TheMISSING_Data або StandaloneWindows64_Data.`,
  }),
  io: ({ file, cause, detail }) => {
    const remedy = cause === "other" ? { en: detail, uk: detail } : REMEDIES[cause];
    return { en: `${file}: ${remedy.en}`, uk: `${file}: ${remedy.uk}` };
  },
  badFile: ({ file, reason }) => ({
    en: `${file} cannot be read: ${reason}. If it belongs to a game, verify the game’s files in Steam.`,
    uk: `Не вдається прочитати ${file} (${reason}). Якщо це файл гри, перевірте цілісність її файлів у Steam.`,
  }),
  tooLarge: ({ file, limit }) => ({
    en: `${file} is past Sova’s limit of ${limit}.`,
    uk: `${file} перевищує обмеження Sova: ${limit}.`,
  }),
  badRecord: ({ kind, name, reason }) => ({
    en: `The ${kind} entry “${name}” cannot be used: ${reason}.`,
    uk: `Запис «${name}» (${kind}) не вдається використати: ${reason}.`,
  }),
  overlap: ({ file, first, second }) => ({
    en: `${first} and ${second} change the same bytes of ${file}, so nothing was written. Undo one of them.`,
    uk: `${first} і ${second} змінюють ті самі байти у ${file}, тому нічого не записано. Скасуйте одну з цих змін.`,
  }),
  cancelled: () => ({ en: "Cancelled. Nothing was changed.", uk: "Скасовано. Нічого не змінено." }),
};
