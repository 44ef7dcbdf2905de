import { defineStrings } from "../../shared/i18n";

export const t = defineStrings("panels", {
  side: { en: "About this line", uk: "Про цей рядок" },
  assist: { en: "Assist", uk: "Підказки" },
  comments: { en: "Comments", uk: "Коментарі" },
  history: { en: "History", uk: "Історія" },

  sinceApproval: { en: "Changed since approval", uk: "Зміни після затвердження" },
  outdated: { en: "The source has changed", uk: "Оригінал змінився" },
  outdatedHint: {
    en: "The translation was made for the source above. Edit it or set its state to confirm it; until then the game shows the source.",
    uk: "Переклад зроблено для оригіналу, наведеного вище. Змініть його або задайте стан, щоб підтвердити; доти гра показує оригінал.",
  },
  terms: { en: "Terms", uk: "Терміни" },
  proposed: { en: "Proposed, not yet agreed", uk: "Запропоновано, ще не погоджено" },
  termUsed: { en: "Used", uk: "Ужито" },
  avoid: { en: "Avoid: {{forms}}", uk: "Уникайте: {{forms}}" },
  references: { en: "Other languages", uk: "Інші мови" },
  neighbours: { en: "Around this line", uk: "Сусідні рядки" },

  suggestions: { en: "Suggestions", uk: "Пропозиції" },
  noSuggestions: { en: "Nothing like this is translated yet.", uk: "Нічого схожого ще не перекладено." },
  remembered: { en: "Memory", uk: "Пам’ять" },
  hint: { en: "Sova’s hint", uk: "Підказка Sova" },
  concordance: { en: "Translation memory", uk: "Пам’ять перекладів" },
  lookUp: { en: "A word or phrase, in either language", uk: "Слово чи фраза будь-якою з двох мов" },
  lookUpHint: { en: "See how it has been translated", uk: "Подивіться, як це вже перекладали" },
  noUsages: { en: "No translation has it", uk: "У перекладах цього немає" },
  usages: { en: "Translations that have it: {{total}}", uk: "Перекладів із цим: {{total}}" },

  noComments: { en: "No comments on this line.", uk: "До цього рядка немає коментарів." },
  newComment: { en: "Write a comment", uk: "Напишіть коментар" },
  post: { en: "Comment", uk: "Додати" },
  enterPosts: { en: "Shift+Enter for a new line", uk: "Shift+Enter — новий рядок" },
  resolve: { en: "Mark as resolved", uk: "Позначити як розв’язаний" },
  removeComment: { en: "Remove the comment", uk: "Вилучити коментар" },
  nobody: { en: "Unknown author", uk: "Невідомий автор" },
  sendBackTitle: { en: "Send back to the translator", uk: "Повернути перекладачеві" },
  reason: { en: "What should change?", uk: "Що треба змінити?" },
  sendBack: { en: "Send back", uk: "Повернути" },

  noHistory: { en: "Nobody has worked on this line yet.", uk: "Над цим рядком ще ніхто не працював." },
  revert: { en: "Bring back this text", uk: "Повернути цей текст" },
});
