import type { ProjectError, WindowError } from "../bindings";
import { perform } from "../shell/actions";
import { recoverProject } from "../updates/recover";
import type { Wording } from "./wording";

export const projectErrors: Wording<ProjectError | WindowError> = {
  notAProject: ({ folder }) => ({
    en: `${folder} is not a Sova project. Choose a project’s folder, or a game’s folder to start a new one.`,
    uk: `${folder} — не проєкт Sova. Виберіть теку проєкту або теку гри, щоб почати новий.`,
  }),
  projectExists: ({ folder }) => ({
    en: `${folder} already holds a project. Open it, or choose another folder.`,
    uk: `У теці ${folder} вже є проєкт. Відкрийте його або виберіть іншу теку.`,
  }),
  folderNotEmpty: ({ folder }) => ({
    en: `${folder} is not empty. Choose a new or empty folder.`,
    uk: `Тека ${folder} не порожня. Виберіть нову або порожню теку.`,
  }),
  newerProject: ({ file }) => ({
    en: `${file} was saved by a newer Sova. Update Sova to open it.`,
    uk: `${file} збережено в новішій версії Sova. Оновіть Sova, щоб відкрити його.`,
  }),
  damagedProject: ({ file, reason }) => ({
    en: `${file} is damaged (${reason}). Sova can make it again from its automatic backups.`,
    uk: `${file} пошкоджено (${reason}). Sova може відтворити його з автоматичних резервних копій.`,
    action: { en: "Recover from the backup", uk: "Відновити з резервної копії", run: () => recoverProject(file) },
  }),
  noBackup: ({ folder }) => ({
    en: `This computer has no sound backup of ${folder}. Start a new project, and import a teammate’s copy or an export.`,
    uk: `На цьому комп’ютері немає цілої резервної копії ${folder}. Почніть новий проєкт та імпортуйте копію колеги або експорт.`,
  }),
  whichBackups: ({ folders }) => ({
    en: `Sova cannot tell whose backups these are: ${folders.join(", ")}. Choose the one that this project was.`,
    uk: `Sova не може визначити, котрі резервні копії потрібні: ${folders.join(", ")}. Виберіть, котрим із них був цей проєкт.`,
  }),
  inFragments: () => ({
    en: "This project still has its messages in pieces, as Sova 0.1.0 read them. Your work is kept: update the project to join them, and try again.",
    uk: "Повідомлення в цьому проєкті досі поділено на уривки, як їх читала Sova 0.1.0. Вашу роботу збережено: оновіть проєкт, щоб з’єднати їх, і спробуйте ще раз.",
    action: { en: "Join the messages…", uk: "З’єднати повідомлення…", run: () => perform("updateProject") },
  }),
  conflictChanged: () => ({
    en: "This conflict has changed since it was shown, so nothing was settled. Look at it again.",
    uk: "Цей конфлікт змінився, відколи його показано, тож нічого не вирішено. Перегляньте його ще раз.",
  }),
  noSuchFile: ({ file }) => ({
    en: `There is no file ${file} in this project.`,
    uk: `У цьому проєкті немає файлу ${file}.`,
  }),
  noSuchBackup: ({ name }) => ({
    en: `There is no sound backup named ${name}.`,
    uk: `Цілої резервної копії з назвою ${name} немає.`,
  }),
  badLanguage: ({ language }) => ({
    en: `“${language}” is not a language code. Use one such as uk, pl or pt-BR.`,
    uk: `«${language}» — не код мови. Укажіть, наприклад, uk, pl або pt-BR.`,
  }),
  noSuchLine: ({ line }) => ({
    en: `There is no line ${line} in this project.`,
    uk: `У цьому проєкті немає рядка ${line}.`,
  }),
  gameNotFound: ({ game }) => ({
    en: `Sova cannot find ${game} on this computer. Install it, or point to its folder.`,
    uk: `Sova не знаходить ${game} на цьому комп’ютері. Установіть гру або вкажіть її теку.`,
    action: { en: "Choose the folder…", uk: "Вибрати теку…", run: () => perform("updateProject") },
  }),
  notInSteam: ({ game }) => ({
    en: `Steam has no install of ${game} on this computer. Choose the game’s folder instead.`,
    uk: `У Steam на цьому комп’ютері не встановлено ${game}. Виберіть теку гри.`,
  }),
  wrongGame: ({ folder, found, expected }) => ({
    en: `${folder} holds ${found}. Choose the folder of ${expected}.`,
    uk: `У теці ${folder} — ${found}. Виберіть теку ${expected}.`,
  }),
  noProject: () => ({ en: "No project is open.", uk: "Жодного проєкту не відкрито." }),
  nothingToLaunch: ({ folder }) => ({
    en: `${folder} has no game that Sova can start, and Steam could not start it either. A sample game has only data files.`,
    uk: `У теці ${folder} немає гри, яку Sova може запустити, і через Steam це теж не вдалося. Гра-зразок має лише файли даних.`,
  }),
  internal: ({ detail }) => ({
    en: `Sova ran into a fault of its own: ${detail}. Your saved work is safe; please report this.`,
    uk: `У Sova стався внутрішній збій: ${detail}. Збережена робота ціла; будь ласка, повідомте про це.`,
  }),
};
