import { defineStrings } from "../shared/i18n";

export const t = defineStrings("install", {
  packing: { en: "Packing into the game", uk: "Пакуємо в гру" },
  packed: { en: "Packed into the game", uk: "Запаковано в гру" },
  numbered: {
    en: "Each line starts with its number, which {{key}} goes to.",
    uk: "Кожен рядок починається з номера, до якого веде {{key}}.",
  },
  upToDate: { en: "The game is already up to date", uk: "У грі вже найсвіжіший переклад" },
  linesInGame: {
    en: { one: "The game has {{count}} translated line.", other: "The game has {{count}} translated lines." },
    uk: {
      one: "У грі {{count}} перекладений рядок.",
      few: "У грі {{count}} перекладені рядки.",
      many: "У грі {{count}} перекладених рядків.",
    },
  },
  skipped: { en: "{{name}} was left as it is: {{reason}}", uk: "{{name}} залишено без змін: {{reason}}" },
  moreSkipped: { en: "And {{more}} more.", uk: "І ще {{more}}." },
  willNotDraw: { en: "Some text will not draw whole:", uk: "Частину тексту гра покаже не повністю:" },
  blocked: { en: "Nothing was written. Fix this first:", uk: "Нічого не записано. Спершу виправте:" },
  previousProblem: { en: "Previous problem", uk: "Попередня проблема" },
  nextProblem: { en: "Next problem", uk: "Наступна проблема" },
  ofProblems: { en: "{{at}} of {{all}}", uk: "{{at}} з {{all}}" },

  restoreTitle: { en: "Restore the original game?", uk: "Відновити оригінальну гру?" },
  restoreBody: {
    en: "The game gets its own files back. Your translation stays in the project, and you can pack it again at any time.",
    uk: "Гра отримає назад свої файли. Ваш переклад залишиться в проєкті, і його можна будь-коли запакувати знову.",
  },
  restore: { en: "Restore the game", uk: "Відновити гру" },
  restoring: { en: "Restoring the game", uk: "Відновлюємо гру" },
  restored: { en: "The game has its original files again.", uk: "Гра знову має оригінальні файли." },
  alreadyStock: { en: "The game already has its original files.", uk: "Гра вже має оригінальні файли." },
  left: {
    en: "Steam or another tool has replaced {{files}} since the last pack, so Sova left that alone. Everything else is original.",
    uk: "Після останнього пакування Steam або інша програма замінили {{files}}, тож Sova цього не чіпала. Решта файлів оригінальні.",
  },

  translatedTitle: { en: "Does this game already hold a translation?", uk: "У цій грі вже є переклад?" },
  samples: { en: "In the game now", uk: "Зараз у грі" },
  sampleBefore: { en: "Was: {{before}}", uk: "Було: {{before}}" },
  translated: { en: "It is a translation", uk: "Це переклад" },
  keptHint: {
    en: "The project keeps it. Before you pack, you will verify the game’s files in Steam.",
    uk: "Проєкт збереже його. Перед пакуванням треба буде перевірити файли гри у Steam.",
  },
  original: { en: "It is the original game", uk: "Це оригінальна гра" },
  sourceHint: { en: "You will translate from this text.", uk: "Ви перекладатимете з цього тексту." },
  verifyHint: {
    en: "Remove it first by verifying the game’s files in Steam: Properties, Installed Files, Verify integrity.",
    uk: "Спершу приберіть його, перевіривши файли гри у Steam: Властивості, Встановлені файли, Перевірити цілісність.",
  },
  buildOnHint: {
    en: "Sova takes this text for the game’s own original.",
    uk: "Sova вважатиме цей текст оригіналом гри.",
  },
  understood: { en: "Close", uk: "Закрити" },
  goOn: { en: "Continue", uk: "Продовжити" },
  lookAndAnswer: { en: "Look and answer…", uk: "Переглянути й відповісти…" },
  replaceTitle: { en: "Replace the translation in the game?", uk: "Замінити переклад у грі?" },
  replaceBody: {
    en: "The game holds another translation, “{{name}}”. Its own project or patch can put it back later.",
    uk: "У грі вже є інший переклад — «{{name}}». Згодом його можна повернути з його проєкту чи патча.",
  },
  replace: { en: "Replace", uk: "Замінити" },

  launching: { en: "Starting the game…", uk: "Запускаємо гру…" },
});
