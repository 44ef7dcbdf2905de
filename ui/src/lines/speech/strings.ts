import { defineStrings } from "../../shared/i18n";

export const t = defineStrings("speech", {
  title: { en: "Who says it", uk: "Хто говорить" },
  emotion: { en: "emotion {{emotion}}", uk: "емоція {{emotion}}" },
  voice: { en: "recording {{voice}}", uk: "запис {{voice}}" },
  linked: {
    en: { one: "Said {{count}} time in this file", other: "Said {{count}} times in this file, and translated once" },
    uk: {
      one: "Звучить у цьому файлі {{count}} раз і має один переклад",
      few: "Звучить у цьому файлі {{count}} рази й має один переклад",
      many: "Звучить у цьому файлі {{count}} разів і має один переклад",
    },
  },
  unlink: { en: "Unlink: translate this one on its own", uk: "Відв’язати: перекладати цей рядок окремо" },
  link: { en: "Link: share the translation of its repeats", uk: "Зв’язати: взяти переклад його повторів" },
});
