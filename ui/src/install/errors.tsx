import type { InstallError } from "../bindings";
import type { Wording } from "../errors/wording";
import { perform } from "../shell/actions";
import { ProblemPager } from "./ProblemPager";
import { AnswerButton } from "./question";

const update = { en: "Update the project…", uk: "Оновити проєкт…", run: () => perform("updateProject") };

export const installErrors: Wording<InstallError> = {
  blocked: ({ problems }) => ({
    en: "Nothing was written. Fix this first:",
    uk: "Нічого не записано. Спершу виправте:",
    detail: <ProblemPager problems={problems} takeFocus />,
  }),
  gameChanged: ({ files }) => ({
    en: `Steam or another tool has changed ${files.join(", ")}. Nothing was overwritten. Update the project to follow the new build; if a tool made the change, verify the game’s files in Steam first.`,
    uk: `Steam або інша програма змінили ${files.join(", ")}. Нічого не перезаписано. Оновіть проєкт до нової збірки гри; якщо зміни внесла інша програма, спершу перевірте цілісність файлів у Steam.`,
    action: update,
  }),
  patchedByOtherTool: ({ file }) => ({
    en: `Another tool has patched ${file}, so there is no original to build from. Verify the game’s files in Steam, then update the project.`,
    uk: `Інша програма змінила ${file}, тож немає оригіналу, з якого можна зібрати переклад. Перевірте цілісність файлів гри у Steam, а тоді оновіть проєкт.`,
    action: update,
  }),
  question: ({ question }) => ({
    ...(question.topic.about === "replace"
      ? { en: "The game holds another translation.", uk: "У грі вже є інший переклад." }
      : { en: "This game may already hold a translation.", uk: "Можливо, у цій грі вже є переклад." }),
    detail: <AnswerButton question={question} />,
  }),
  backupLost: ({ file }) => ({
    en: `The original’s copy ${file} is missing or has changed. Verify the game’s files in Steam, then try again.`,
    uk: `Копія оригіналу ${file} зникла або змінилася. Перевірте цілісність файлів гри у Steam і спробуйте ще раз.`,
  }),
  reworked: ({ file }) => ({
    en: `Another tool has edited ${file} since Sova wrote it. Verify the game’s files in Steam, then update the project.`,
    uk: `Інший інструмент змінив ${file} після того, як його записала Sova. Перевірте цілісність файлів гри у Steam, а тоді оновіть проєкт.`,
    action: update,
  }),
  gameRunning: ({ file }) => ({
    en: `${file} is open in another program. Close the game and try again; nothing was changed.`,
    uk: `${file} відкрито в іншій програмі. Закрийте гру й спробуйте ще раз; нічого не змінено.`,
  }),
  gameBusy: ({ folder }) => ({
    en: `Another Sova is writing to the game in ${folder}. Try again when it has finished.`,
    uk: `Інша копія Sova саме записує в гру в теці ${folder}. Спробуйте, коли вона завершить.`,
  }),
  readBack: ({ file }) => ({
    en: `${file} did not read back as it was written, so the game was not changed. Check the disk.`,
    uk: `${file} після запису прочитався інакше, тому гру не змінено. Перевірте диск.`,
  }),
  badLedger: ({ file, reason }) => ({
    en: `${file} cannot be read (${reason}). Verify the game’s files in Steam, then delete that file.`,
    uk: `Не вдається прочитати ${file} (${reason}). Перевірте цілісність файлів гри у Steam, а тоді видаліть цей файл.`,
  }),
};
