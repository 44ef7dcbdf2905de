import { defineStrings } from "./i18n";

/** Words that many screens use. */
export const common = defineStrings("common", {
  cancel: { en: "Cancel", uk: "Скасувати" },
  cancelling: { en: "Stopping…", uk: "Зупиняємо…" },
  close: { en: "Close", uk: "Закрити" },
  apply: { en: "Apply", uk: "Застосувати" },
  remove: { en: "Remove", uk: "Вилучити" },
  show: { en: "Show", uk: "Показати" },
  browse: { en: "Browse…", uk: "Огляд…" },
  loading: { en: "Loading…", uk: "Завантаження…" },
  retry: { en: "Try again", uk: "Спробувати ще раз" },
  failed: { en: "This could not be shown", uk: "Не вдалося показати" },
  goToRow: { en: "Go to row →", uk: "Перейти →" },
  source: { en: "Source", uk: "Оригінал" },
  translation: { en: "Translation", uk: "Переклад" },
  untranslated: { en: "Untranslated", uk: "Не перекладено" },
  machine: { en: "Machine draft", uk: "Машинна чернетка" },
  draft: { en: "Draft", uk: "Чернетка" },
  review: { en: "In review", uk: "На перевірці" },
  approved: { en: "Approved", uk: "Затверджено" },
  lines: {
    en: { one: "{{count}} line", other: "{{count}} lines" },
    uk: { one: "{{count}} рядок", few: "{{count}} рядки", many: "{{count}} рядків" },
  },
  quoted: { en: "“{{text}}”", uk: "«{{text}}»" },
});
