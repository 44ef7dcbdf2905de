import { defineStrings } from "../shared/i18n";

export const t = defineStrings("players", {
  installTitle: { en: "Install a translation", uk: "Установити переклад" },
  installHint: { en: "From a .sova file, or remove one", uk: "З файлу .sova, або вилучити його" },
  file: { en: "The translation’s .sova file", uk: "Файл перекладу .sova" },
  folder: { en: "The game’s folder", uk: "Тека гри" },
  drop: { en: "Drop a .sova file, or the game’s folder", uk: "Відпустіть файл .sova або теку гри" },
  otherBuild: {
    en: "It was made for another build of the game. Sova applies what still matches.",
    uk: "Його зроблено для іншої збірки гри. Sova застосує те, що й досі збігається.",
  },
  applied: { en: "Lines translated", uk: "Рядків перекладено" },
  english: { en: "Stay untranslated", uk: "Лишаться без перекладу" },
  unmatched: { en: "No longer in the game", uk: "Уже немає в грі" },
  showEnglish: { en: "Which lines stay untranslated?", uk: "Які рядки лишаться без перекладу?" },
  andMore: { en: "And {{more}} more.", uk: "І ще {{more}}." },
  literals: {
    en: "It also wants to change these keys, or strings in the game’s code and scripts. A wrong change can break the game or its saves, so tick only those that you trust.",
    uk: "Він також хоче змінити ці ключі або рядки в коді й скриптах гри. Хибна зміна може зламати гру чи збереження, тож позначте лише ті, яким довіряєте.",
  },
  install: { en: "Install", uk: "Установити" },
  installing: { en: "Installing the translation", uk: "Установлюємо переклад" },
  installed: { en: "{{name}} is installed", uk: "{{name}} установлено" },
  stayedEnglish: {
    en: "Translated: {{applied}}. Untranslated: {{english}}.",
    uk: "Перекладено: {{applied}}. Без перекладу: {{english}}.",
  },
  skipped: { en: "Could not be applied: {{names}}.", uk: "Не вдалося застосувати: {{names}}." },
  uninstall: { en: "Remove the translation from this game", uk: "Вилучити переклад із цієї гри" },
  uninstalling: { en: "Removing the translation", uk: "Вилучаємо переклад" },
});
