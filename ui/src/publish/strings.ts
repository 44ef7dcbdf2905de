import { defineStrings } from "../shared/i18n";

export const t = defineStrings("publish", {
  title: { en: "Publish", uk: "Публікація" },
  description: {
    en: "One archive to post. Players unpack it and double-click; they do not need Sova.",
    uk: "Один архів для гравців: розпакувати й двічі клацнути. Sova їм не потрібна.",
  },
  share: { en: "Share with players", uk: "Поділитися з гравцями" },
  makeArchive: { en: "Make the release…", uk: "Створити випуск…" },
  makePatch: { en: "Patch only…", uk: "Лише патч…" },
  patchHint: {
    en: "A small .sova file with no installers, for players who have Sova",
    uk: "Невеликий файл .sova без інсталяторів, для гравців, які мають Sova",
  },
  saveAs: { en: "Save as", uk: "Зберегти як" },
  releasing: { en: "Making the release", uk: "Створюємо випуск" },
  released: { en: "The release is ready", uk: "Випуск готовий" },
  releasedAs: { en: "{{file}}: {{lines}}, {{size}}\u00a0KiB.", uk: "{{file}}: {{lines}}, {{size}}\u00a0КіБ." },

  thisRelease: { en: "This release", uk: "Цей випуск" },
  name: { en: "Name", uk: "Назва" },
  version: { en: "Version", uk: "Версія" },
  credits: { en: "Credits", uk: "Автори" },
  notes: { en: "What is new, for the announcement", uk: "Що нового, для оголошення" },
  approvedOnly: { en: "Approved lines only", uk: "Лише затверджені рядки" },
  approvedHint: {
    en: "A line that was edited since keeps its last approved text.",
    uk: "Рядок, який відтоді змінили, матиме останній затверджений текст.",
  },
  withMachine: {
    en: "Include the machine drafts that nobody has confirmed ({{lines}})",
    uk: "Додати машинні чернетки, яких ніхто не підтвердив ({{lines}})",
  },

  first: { en: "The first release", uk: "Перший випуск" },
  since: { en: "Since {{release}}", uk: "Зміни після «{{release}}»" },
  inAll: { en: "{{lines}} in all", uk: "Усього {{lines}}" },
  added: { en: "Added", uk: "Додано" },
  changed: { en: "Changed", uk: "Змінено" },
  lost: { en: "Lost", uk: "Втрачено" },
  kinds: { en: "Which lines to list", uk: "Які рядки показати" },
  same: { en: "No line has changed.", uk: "Жоден рядок не змінився." },
  andMore: { en: "And {{more}} more.", uk: "І ще {{more}}." },
  gone: { en: "No longer in the game: {{lines}}.", uk: "Уже немає в грі: {{lines}}." },
  refused: { en: "It cannot be released yet", uk: "Поки що випустити не можна" },
  lostTitle: { en: "Release without these lines?", uk: "Випустити без цих рядків?" },
  lostBody: {
    en: "Players of “{{release}}” have translations that this release lacks ({{lines}}). They will see the original there.",
    uk: "У «{{release}}» є переклади, яких у цьому випуску немає ({{lines}}). Замість них гравці побачать оригінал.",
  },
  releaseAnyway: { en: "Release anyway", uk: "Усе одно випустити" },

  past: { en: "Releases so far", uk: "Попередні випуски" },
  copy: { en: "Copy the announcement", uk: "Скопіювати оголошення" },
  copied: { en: "Copied", uk: "Скопійовано" },
});
