import { defineStrings } from "../../shared/i18n";

export const t = defineStrings("bulk", {
  menu: { en: "Change many lines", uk: "Змінити багато рядків" },
  listed: { en: "All listed lines", uk: "Усі показані рядки" },
  chosen: { en: "The selected lines", uk: "Вибрані рядки" },
  selected: { en: "Selected: {{total}}", uk: "Вибрано: {{total}}" },
  unselect: { en: "Clear the selection", uk: "Зняти вибір" },

  setState: { en: "Change the state", uk: "Змінити стан" },
  copySource: { en: "Copy the source", uk: "Скопіювати оригінал" },
  trim: { en: "Trim spaces", uk: "Обрізати пробіли" },
  clear: { en: "Clear translations", uk: "Очистити переклади" },
  replace: { en: "Replace in translations", uk: "Замінити в перекладах" },
  fillRepeats: { en: "Fill repeated lines", uk: "Заповнити повтори" },
  fix: { en: "Fix problems", uk: "Виправити проблеми" },
  dismiss: { en: "Dismiss warnings", uk: "Відхилити попередження" },

  find: { en: "Find", uk: "Знайти" },
  replaceWith: { en: "Replace with", uk: "Замінити на" },
  groups: { en: "$1 stands for the first group", uk: "$1 — це перша група" },
  inTags: { en: "Also inside tags", uk: "Також усередині тегів" },
  typeToFind: { en: "Type what to find", uk: "Введіть, що шукати" },
  previewHint: { en: "Every change is shown here first.", uk: "Кожну зміну спершу буде показано тут." },

  nothing: { en: "Nothing would change", uk: "Нічого не зміниться" },
  firstShown: { en: "The first {{shown}} of {{total}} are shown.", uk: "Показано перші {{shown}} з {{total}}." },
  sparedTags: {
    en: "Matches left alone because they would alter a tag: {{spared}}.",
    uk: "Пропущено збігів, бо вони змінили б тег: {{spared}}.",
  },
  sparedRepeats: {
    en: "Lines left alone because their source has several translations: {{spared}}.",
    uk: "Пропущено рядків, бо їхній оригінал має кілька перекладів: {{spared}}.",
  },
  blocking: {
    en: "Lines among these that block packing: {{blocking}}.",
    uk: "Серед них блокують пакування: {{blocking}}.",
  },
  apply: {
    en: { one: "Change {{count}} line", other: "Change {{count}} lines" },
    uk: { one: "Змінити {{count}} рядок", few: "Змінити {{count}} рядки", many: "Змінити {{count}} рядків" },
  },
  applied: {
    en: { one: "Changed {{count}} line.", other: "Changed {{count}} lines." },
    uk: { one: "Змінено {{count}} рядок.", few: "Змінено {{count}} рядки.", many: "Змінено {{count}} рядків." },
  },
});
