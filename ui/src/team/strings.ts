import { defineStrings } from "../shared/i18n";

export const t = defineStrings("team", {
  title: { en: "Team", uk: "Команда" },
  description: {
    en: "Everyone works in a copy of their own, and Sync keeps the copies the same.",
    uk: "Кожен працює у власній копії проєкту, а синхронізація їх узгоджує.",
  },

  sync: { en: "Sync", uk: "Синхронізація" },
  syncNow: { en: "Sync now", uk: "Синхронізувати" },
  button: { en: "Sync", uk: "Синхронізувати" },
  failed: { en: "Not synced", uk: "Не вдалося" },
  unsentLong: { en: "You have work that is not sent yet.", uk: "Частину вашої роботи ще не надіслано." },
  syncingLong: { en: "Syncing…", uk: "Синхронізуємо…" },
  failedLong: {
    en: "The last sync failed. Your work is saved here.",
    uk: "Не вдалося синхронізувати. Вашу роботу збережено тут.",
  },
  syncedLong: { en: "All your work is sent.", uk: "Усю вашу роботу надіслано." },
  lastSynced: { en: "Last synced {{time}}", uk: "Востаннє: {{time}}" },
  couldNotSync: { en: "Could not sync", uk: "Не вдалося синхронізувати" },
  sentOnly: { en: "Your work is sent. Nothing new has arrived.", uk: "Вашу роботу надіслано. Нового нічого немає." },
  upToDate: { en: "Nothing new has arrived.", uk: "Нового нічого немає." },
  arrived: { en: "From the team", uk: "Від команди" },
  theGame: { en: "Found in the game", uk: "Знайдено в грі" },
  others: {
    en: { one: "{{count}} other change", other: "{{count}} other changes" },
    uk: { one: "{{count}} інша зміна", few: "{{count}} інші зміни", many: "{{count}} інших змін" },
  },
  newConflicts: {
    en: { one: "{{count}} new conflict", other: "{{count}} new conflicts" },
    uk: { one: "{{count}} новий конфлікт", few: "{{count}} нові конфлікти", many: "{{count}} нових конфліктів" },
  },
  passedCount: {
    en: { one: "{{count}} file was passed over", other: "{{count}} files were passed over" },
    uk: { one: "Пропущено {{count}} файл", few: "Пропущено {{count}} файли", many: "Пропущено {{count}} файлів" },
  },
  otherBuild: {
    en: "A teammate has moved to another build of the game.",
    uk: "Хтось із команди перейшов на іншу збірку гри.",
  },
  follow: { en: "Update…", uk: "Оновити…" },

  setUp: { en: "Work together through a shared folder", uk: "Працюйте разом через спільну теку" },
  step1: {
    en: "Make an empty folder in Google Drive, Dropbox, OneDrive or Syncthing, and share it with your team there.",
    uk: "Створіть порожню теку в Google Drive, Dropbox, OneDrive чи Syncthing і там надайте команді доступ до неї.",
  },
  step2: {
    en: "Choose it here. Sova puts the project’s lines and your work in it.",
    uk: "Виберіть її тут. Sova покладе туди рядки проєкту й вашу роботу.",
  },
  step3: {
    en: "Teammates press “Join a team” on Sova’s first screen and pick the same folder. They do not need the game.",
    uk: "Решта команди натискає «Приєднатися до команди» на першому екрані Sova й вибирає ту саму теку. Гра їм не потрібна.",
  },
  choose: { en: "Choose the shared folder…", uk: "Вибрати спільну теку…" },
  folder: { en: "Shared folder", uk: "Спільна тека" },
  folderHint: {
    en: "An empty folder that your team shares, or the one that it already syncs this project through.",
    uk: "Порожня спільна тека або та, через яку команда вже синхронізує цей проєкт.",
  },
  useFolder: { en: "Sync through this folder", uk: "Синхронізувати через цю теку" },
  change: { en: "Change folder…", uk: "Змінити теку…" },
  leave: { en: "Stop syncing…", uk: "Від’єднатися…" },
  leaveTitle: { en: "Stop syncing this copy?", uk: "Припинити синхронізацію цієї копії?" },
  leaveBody: {
    en: "Your copy and the shared folder stay as they are. Choose the folder again at any time to catch up.",
    uk: "Ваша копія і спільна тека лишаться як є. Щоб надолужити пропущене, будь-коли виберіть теку знову.",
  },
  leaveLabel: { en: "Stop syncing", uk: "Від’єднатися" },
  how: {
    en: "Sova syncs on opening, on closing and every few minutes. Teammates press “Join a team” on the first screen and pick this folder.",
    uk: "Sova синхронізує під час відкриття, закриття й що кілька хвилин. Нові учасники натискають «Приєднатися до команди» на першому екрані й вибирають цю теку.",
  },
  arrivals: { en: "What arrived", uk: "Що надійшло" },
  noArrivals: { en: "Nothing has arrived yet.", uk: "Ще нічого не надходило." },
  passed: { en: "Files that were passed over", uk: "Пропущені файли" },

  join: { en: "Join a team", uk: "Приєднатися до команди" },
  joinHint: { en: "From the folder that the team shares", uk: "Через спільну теку команди" },
  joinFolderHint: {
    en: "The folder that your lead has shared with you in Drive, Dropbox, OneDrive or Syncthing.",
    uk: "Тека, доступ до якої вам надали в Drive, Dropbox, OneDrive чи Syncthing.",
  },
  game: { en: "The game’s folder", uk: "Тека гри" },
  gameHint: { en: "Without the game you can do everything but pack.", uk: "Без гри можна все, крім пакування." },
  optional: { en: "Optional", uk: "Необов’язково" },
  copy: { en: "Keep your copy in", uk: "Тека вашої копії" },
  amongProjects: { en: "With your other projects", uk: "Поруч з іншими вашими проєктами" },
  joinLabel: { en: "Join", uk: "Приєднатися" },
  joining: { en: "Making your copy", uk: "Створюємо вашу копію" },

  nameTitle: { en: "What is your name?", uk: "Як вас звати?" },
  name: { en: "Your name", uk: "Ваше ім’я" },
  nameHint: {
    en: "It signs your edits and comments, and work is assigned to you by it. A nickname will do.",
    uk: "Ним підписано ваші зміни й коментарі, і за ним вам доручають роботу. Підійде й псевдонім.",
  },
  continue: { en: "Continue", uk: "Продовжити" },

  who: { en: "Who does what", uk: "Хто що робить" },
  person: { en: "Person", uk: "Учасник" },
  assignee: { en: "Assigned to", uk: "Доручено" },
  assignedTo: { en: "Assigned to {{person}}", uk: "Доручено: {{person}}" },
  assign: { en: "Assign", uk: "Доручити" },
  assignTo: { en: "Assign to {{person}}", uk: "Доручити: {{person}}" },
  assignTitle: { en: "Assign {{what}}", uk: "Доручити {{what}}" },
  assignChosen: { en: "Assign {{files}}…", uk: "Доручити {{files}}…" },
  selectFile: { en: "Select {{file}}", uk: "Вибрати {{file}}" },
  selectFiles: { en: "Select all files", uk: "Вибрати всі файли" },
  fileCount: {
    en: { one: "{{count}} file", other: "{{count}} files" },
    uk: { one: "{{count}} файл", few: "{{count}} файли", many: "{{count}} файлів" },
  },
  files: { en: "Files", uk: "Файли" },
  scenes: { en: "Scenes and other files", uk: "Сцени та інші файли" },
  personName: { en: "Name", uk: "Ім’я" },
  personHint: {
    en: "Pick someone, or type a name as they give it in Sova.",
    uk: "Виберіть когось або введіть ім’я так, як людина вказала його в Sova.",
  },
  nobody: { en: "Nobody", uk: "Нікому" },
  assigned: { en: "Assigned {{what}} to {{person}}.", uk: "Доручено {{what}}: {{person}}." },
  unassigned: { en: "Assigned {{what}} to nobody.", uk: "Доручення знято: {{what}}." },

  myLists: { en: "My lists", uk: "Мої списки" },
  mine: { en: "Mine", uk: "Мої" },
  returned: { en: "Returned to me", uk: "Повернуті мені" },
  changed: { en: "My lines that were changed", uk: "Мої рядки, які змінили" },

  newerText: { en: "A teammate’s text has arrived:", uk: "Надійшов текст від команди:" },
  newerCleared: { en: "A teammate has cleared this line.", uk: "Хтось із команди очистив цей рядок." },
  newerHint: {
    en: "If you go on typing, both texts are kept as a conflict.",
    uk: "Якщо писати далі, обидва тексти збережуться як конфлікт.",
  },
  takeNewer: { en: "Show it", uk: "Показати" },
  readFirst: {
    en: "A teammate has changed this line. Read it, then press again.",
    uk: "Хтось із команди змінив цей рядок. Прочитайте його й натисніть ще раз.",
  },
});
