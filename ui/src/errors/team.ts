import type { TeamError } from "../bindings";
import type { Wording } from "./wording";

export const teamErrors: Wording<TeamError> = {
  noTeamFolder: () => ({
    en: "This project has no team folder yet. Choose a folder that your team already shares.",
    uk: "Цей проєкт ще не має теки команди. Виберіть теку, яка вже спільна для вашої команди.",
  }),
  teamFolderGone: ({ folder }) => ({
    en: `The team’s folder ${folder} is not there. Connect its drive, or choose the folder again.`,
    uk: `Теки команди ${folder} немає на місці. Під’єднайте її диск або виберіть теку ще раз.`,
  }),
  otherTeam: ({ folder }) => ({
    en: `${folder} holds another project’s work. Join it from Home, or choose another folder for this project.`,
    uk: `У теці ${folder} робота над іншим проєктом. Приєднайтеся до нього з Головної або виберіть для цього проєкту іншу теку.`,
  }),
  notATeamFolder: ({ folder }) => ({
    en: `${folder} holds no team’s work. Choose the folder that your lead syncs through.`,
    uk: `У теці ${folder} немає роботи команди. Виберіть теку, через яку синхронізується ваш керівник.`,
  }),
  stillArriving: ({ folder }) => ({
    en: `The team’s work in ${folder} has not fully arrived. Wait for it to download, and try again.`,
    uk: `Робота команди в теці ${folder} надійшла не повністю. Зачекайте, доки вона завантажиться, і спробуйте ще раз.`,
  }),
};
