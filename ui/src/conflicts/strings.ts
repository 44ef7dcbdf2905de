import { defineStrings } from "../shared/i18n";

export const t = defineStrings("conflicts", {
  title: { en: "Conflicts", uk: "Конфлікти" },
  description: {
    en: "Changed by people who had not seen each other’s work. All is kept until someone chooses.",
    uk: "Це змінили, не бачивши роботи одне одного. Усе зберігається, доки хтось не вибере.",
  },
  count: {
    en: { one: "{{count}} conflict", other: "{{count}} conflicts" },
    uk: { one: "{{count}} конфлікт", few: "{{count}} конфлікти", many: "{{count}} конфліктів" },
  },
  none: { en: "No conflicts", uk: "Конфліктів немає" },
  noneHint: {
    en: "If a sync or an import brings one, it waits here.",
    uk: "Якщо синхронізація чи імпорт принесе конфлікт, він чекатиме тут.",
  },
  backToLines: { en: "Back to Lines", uk: "До рядків" },
  showInLines: { en: "Show in Lines", uk: "Показати в рядках" },
  range: { en: "{{first}}–{{last}} of {{total}}", uk: "{{first}}–{{last}} із {{total}}" },
  page: { en: "Page {{number}}", uk: "Сторінка {{number}}" },

  conflict: { en: "Conflict", uk: "Конфлікт" },
  inConflict: { en: "In conflict", uk: "У конфлікті" },
  showAll: { en: "All conflicts", uk: "Усі конфлікти" },
  inUse: { en: "In use", uk: "Чинний" },
  inUseHint: {
    en: "This copy shows and packs this version until the conflict is settled.",
    uk: "Ця копія показує й пакує цей варіант, доки конфлікт не вирішено.",
  },
  fromFile: { en: "From {{file}}", uk: "З файлу {{file}}" },
  keep: { en: "Keep this", uk: "Залишити" },
  emptyOnPurpose: { en: "Empty on purpose", uk: "Навмисно порожньо" },
  settled: {
    en: { one: "{{count}} conflict is settled.", other: "{{count}} conflicts are settled." },
    uk: {
      one: "Вирішено {{count}} конфлікт.",
      few: "Вирішено {{count}} конфлікти.",
      many: "Вирішено {{count}} конфліктів.",
    },
  },
  settledAlready: { en: "Someone has settled this already.", uk: "Хтось уже це вирішив." },

  writeAnother: { en: "Write another…", uk: "Написати інший…" },
  thirdTitle: { en: "Settle with another text", uk: "Вирішити іншим текстом" },
  thirdText: { en: "Your text", uk: "Ваш текст" },
  thirdHint: {
    en: "It replaces every version above, as a draft. Ctrl+Enter settles.",
    uk: "Він замінить усі варіанти вище й стане чернеткою. Ctrl+Enter — вирішити.",
  },
  startFrom: { en: "Start from this", uk: "Узяти за основу" },
  settle: { en: "Settle", uk: "Вирішити" },

  settleAll: { en: "Settle all…", uk: "Вирішити всі…" },
  settleAllTitle: { en: "Settle many conflicts at once", uk: "Вирішити багато конфліктів одразу" },
  whichToKeep: { en: "Which version to keep", uk: "Який варіант залишити" },
  keepInUse: { en: "The one in use in this copy", uk: "Чинний у цій копії" },
  keepOther: { en: "The other one, where there are two", uk: "Інший, де їх два" },
  keepAuthor: { en: "The one by {{author}}", uk: "Той, автор якого — {{author}}" },
  settleAllHint: {
    en: "This is one step of undo, and the other versions stay in the history. Teammates get your choice at the next sync.",
    uk: "Це один крок скасування, а решта варіантів лишиться в історії. Команда отримає ваш вибір під час наступної синхронізації.",
  },
  settleCount: {
    en: { one: "Settle {{count}} conflict", other: "Settle {{count}} conflicts" },
    uk: {
      one: "Вирішити {{count}} конфлікт",
      few: "Вирішити {{count}} конфлікти",
      many: "Вирішити {{count}} конфліктів",
    },
  },

  open: {
    en: {
      one: "{{count}} conflict is open. This copy’s version is used.",
      other: "{{count}} conflicts are open. This copy’s versions are used.",
    },
    uk: {
      one: "Не вирішено {{count}} конфлікт. Узято варіант цієї копії.",
      few: "Не вирішено {{count}} конфлікти. Узято варіанти цієї копії.",
      many: "Не вирішено {{count}} конфліктів. Узято варіанти цієї копії.",
    },
  },
  showConflicts: { en: "Show conflicts", uk: "Показати конфлікти" },
});
