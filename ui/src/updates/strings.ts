import { defineStrings } from "../shared/i18n";

export const t = defineStrings("updates", {
  changed: { en: "The game has changed", uk: "Гра змінилася" },
  patched: { en: "Patched by another tool", uk: "Гру змінено іншою програмою" },
  open: { en: "Game update…", uk: "Оновлення гри…" },
  title: { en: "Update the project", uk: "Оновити проєкт" },
  intro: {
    en: "Follow a new build of the game, move from the demo to the full game, or point to the game in another folder. Translations follow their source text, and a backup of the project is taken first.",
    uk: "Перейдіть на нову збірку гри, з демоверсії на повну гру або вкажіть гру в іншій теці. Переклади підуть за своїм оригіналом, а перед тим Sova збереже резервну копію проєкту.",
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
  vanished: { en: "Gone, kept in the memory", uk: "Зникло, лишиться в пам’яті" },
  update: { en: "Update", uk: "Оновити" },
  useFolder: { en: "Use this folder", uk: "Вибрати цю теку" },
  updating: { en: "Updating the project", uk: "Оновлюємо проєкт" },
  updated: { en: "The project follows this game now.", uk: "Тепер проєкт працює з цією грою." },
  showReworded: { en: "Show changed lines", uk: "Показати змінені" },

  recovering: { en: "Recovering the project", uk: "Відновлюємо проєкт" },
  recovered: {
    en: "The project is as it was on {{time}}. The damaged file is kept in its folder.",
    uk: "Проєкт повернуто до стану на {{time}}. Пошкоджений файл лишився в його теці.",
  },
});
