import { defineStrings } from "../shared/i18n";

export const t = defineStrings("updates", {
  changed: { en: "The game has changed", uk: "Гра змінилася" },
  patched: { en: "Patched by another tool", uk: "Гру змінено іншою програмою" },
  open: { en: "Game update…", uk: "Оновлення гри…" },
  title: { en: "Update the project", uk: "Оновити проєкт" },
  intro: {
    en: "Follow a new build of the game, move from the demo to the full game, or point to the game in another folder. Translations follow their source text, and an update can be undone.",
    uk: "Перейдіть на нову збірку гри, з демоверсії на повну гру або вкажіть гру в іншій теці. Переклади підуть за своїм оригіналом, а оновлення можна скасувати.",
  },
  patchedIntro: {
    en: "Another tool had patched this game, and its text is now your translation. To pack, first verify the game’s files in Steam: Properties, Installed Files, Verify integrity.",
    uk: "Цю гру змінила інша програма, і її текст став вашим перекладом. Щоб пакувати, спершу перевірте файли гри у Steam: Властивості, Встановлені файли, Перевірити цілісність.",
  },
  folder: { en: "The game’s folder", uk: "Тека гри" },
  sameBuild: {
    en: "This is the build that the project already follows.",
    uk: "Це та сама збірка, з якою вже працює проєкт.",
  },
  kept: { en: "Translations kept", uk: "Перекладів збережено" },
  reworded: { en: "Source changed, back to draft", uk: "Оригінал змінено, знову чернетки" },
  added: { en: "New lines", uk: "Нових рядків" },
  vanished: { en: "Waiting for their lines", uk: "Чекатимуть на свої рядки" },
  returned: { en: "Back with their lines", uk: "Повернуться з рядками" },
  vanishedHint: {
    en: "Nothing is deleted. A translation whose line is gone comes back when the line does, and is suggested meanwhile.",
    uk: "Нічого не буде видалено. Переклад зниклого рядка повернеться разом із ним, а доти буде серед пропозицій.",
  },
  update: { en: "Update", uk: "Оновити" },
  useFolder: { en: "Use this folder", uk: "Вибрати цю теку" },
  updating: { en: "Updating the project", uk: "Оновлюємо проєкт" },
  updated: { en: "The project follows this game now.", uk: "Тепер проєкт працює з цією грою." },
  showReworded: { en: "Show changed lines", uk: "Показати змінені" },
  returnedCount: { en: "Translations that came back: {{number}}.", uk: "Повернулося перекладів: {{number}}." },
  vanishedCount: {
    en: "Translations that wait for their lines: {{number}}.",
    uk: "Перекладів чекає на свої рядки: {{number}}.",
  },
  muchAside: {
    en: "This would set aside {{aside}} of your {{all}} translations",
    uk: "Буде відкладено перекладів: {{aside}} із {{all}}",
  },
  muchAsideHint: {
    en: "Their lines are gone or reworded in this build. Check that it is not the demo, an unfinished download or a translated game.",
    uk: "У цій збірці їхні рядки зникли або змінилися. Перевірте, чи це не демоверсія, недозавантажена або вже перекладена гра.",
  },
  updateAnyway: { en: "Update anyway", uk: "Усе одно оновити" },
  undoUpdate: { en: "Undo the last update", uk: "Скасувати останнє оновлення" },
  undoUpdateHint: {
    en: "Returns to the build before it, and keeps the work done since.",
    uk: "Повертає попередню збірку й зберігає зроблене відтоді.",
  },

  otherBuild: { en: "The team has another build", uk: "У команди інша збірка" },
  teamsBuild: { en: "The team’s build", uk: "Збірка команди" },
  gameHere: { en: "A game on this computer", uk: "Гра на цьому комп’ютері" },
  teamIntro: {
    en: "A teammate works on another build of the game. You can follow it without having it; to pack, you will need that build installed.",
    uk: "Хтось із команди працює з іншою збіркою гри. На неї можна перейти, не маючи її; а щоб пакувати, її треба буде встановити.",
  },

  fragmentsTitle: { en: "This project is from Sova 0.1.0", uk: "Цей проєкт створено в Sova 0.1.0" },
  fragments: {
    en: "All your work is kept. Sova 0.1.0 read messages in pieces, and an update joins the pieces and their translations into whole messages. It needs the game. Until then you can translate, but not pack.",
    uk: "Усю вашу роботу збережено. Sova 0.1.0 читала повідомлення уривками, а оновлення з’єднає уривки та їхні переклади в цілі повідомлення. Для цього потрібна гра. Доти можна перекладати, але не пакувати.",
  },
  later: { en: "Later", uk: "Пізніше" },
  join: { en: "Join the messages", uk: "З’єднати повідомлення" },
  joinTitle: { en: "Join the pieces into messages", uk: "З’єднати уривки в повідомлення" },
  joinIntro: {
    en: "Show Sova the game, and it joins the pieces with their translations, states, comments and history. This cannot be undone; the project as 0.1.0 left it is among the backups.",
    uk: "Укажіть гру, і Sova з’єднає уривки разом із перекладами, станами, коментарями й історією. Цього не можна скасувати; проєкт у вигляді з 0.1.0 є серед резервних копій.",
  },
  joined: { en: "The messages are whole now.", uk: "Тепер повідомлення цілі." },

  openBackups: { en: "Backups…", uk: "Резервні копії…" },
  backups: { en: "Backups", uk: "Резервні копії" },
  noBackups: { en: "No backups yet", uk: "Резервних копій ще немає" },
  backupsTaken: {
    en: "Sova takes one after every ten minutes of work and when you close the project, and keeps them all.",
    uk: "Sova робить копію що десять хвилин роботи й коли ви закриваєте проєкт, і зберігає їх усі.",
  },
  day: { en: "Day", uk: "День" },
  time: { en: "Time", uk: "Час" },
  latest: { en: "latest", uk: "остання" },
  goBack: { en: "Go back to this backup", uk: "Повернутися до цієї копії" },
  goBackEffect: {
    en: "Going back is an edit like any other: you can undo it, and later work stays in the history. It takes back your teammates’ later work too, and reaches them at the next sync.",
    uk: "Повернення — така сама зміна, як інші: його можна скасувати, а пізніша робота лишається в історії. Воно відкликає й пізнішу роботу команди та дійде до неї під час наступної синхронізації.",
  },
  goingBack: { en: "Going back to the backup", uk: "Повертаємося до резервної копії" },
  wentBack: { en: "The project is as it was on {{time}}.", uk: "Проєкт повернуто до стану на {{time}}." },
  sameAsBackup: { en: "The project is already as in that backup.", uk: "Проєкт уже такий, як у цій копії." },

  regainedTitle: { en: "Your newer work is back", uk: "Вашу новішу роботу повернуто" },
  regained: {
    en: "The project’s file had been replaced by an older one, perhaps by a sync program. Sova has merged the newer work in from its backups. Changes brought back: {{number}}.",
    uk: "Файл проєкту було замінено давнішим, можливо, програмою синхронізації. Sova додала новішу роботу з резервних копій. Повернуто змін: {{number}}.",
  },
  recovering: { en: "Recovering the project", uk: "Відновлюємо проєкт" },
  recovered: {
    en: "The project is recovered from its backups, up to {{time}}.",
    uk: "Проєкт відновлено з резервних копій станом на {{time}}.",
  },
  damagedKept: { en: "The damaged file is kept in its folder.", uk: "Пошкоджений файл лишився в його теці." },
  recoveredInto: { en: "It is in {{folder}}.", uk: "Він у теці {{folder}}." },
  partlyRecovered: { en: "Some backups could not be read", uk: "Деякі копії не вдалося прочитати" },
  unread: {
    en: "Work that only these held is not back. A sync, or an import of a teammate’s copy, may bring it.",
    uk: "Роботу, що була лише в цих копіях, не повернуто. Її може принести синхронізація або імпорт копії колеги.",
  },
  moreUnread: { en: "And {{number}} more.", uk: "І ще {{number}}." },
  whichTitle: { en: "Which project was this?", uk: "Який це був проєкт?" },
  whichHint: {
    en: "These have left backups on this computer. Choose where it was before it was moved.",
    uk: "Ці проєкти залишили резервні копії на комп’ютері. Виберіть, де він був до переміщення.",
  },
  lost: { en: "Moved or deleted", uk: "Переміщені або видалені" },
  recoverLost: { en: "Recover {{name}}", uk: "Відновити {{name}}" },
  lostHint: { en: "Backed up {{time}} · was in {{folder}}", uk: "Копія від {{time}} · був у {{folder}}" },
  dismissLost: { en: "Stop offering {{name}}", uk: "Більше не пропонувати {{name}}" },
});
