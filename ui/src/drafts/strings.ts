import { defineStrings } from "../shared/i18n";

export const t = defineStrings("drafts", {
  title: { en: "Draft by machine", uk: "Машинні чернетки" },
  line: { en: "This line", uk: "Цей рядок" },
  listed: { en: "The listed lines", uk: "Показані рядки" },
  selected: { en: "The selected lines", uk: "Вибрані рядки" },
  everything: { en: "The whole game", uk: "Уся гра" },
  url: { en: "Server", uk: "Сервер" },
  urlHint: {
    en: "Ollama, llama.cpp, or any service that is compatible with OpenAI’s",
    uk: "Ollama, llama.cpp або будь-який сервіс, сумісний з OpenAI",
  },
  model: { en: "Model", uk: "Модель" },
  key: { en: "Key", uk: "Ключ" },
  noKey: { en: "If the server needs one", uk: "Якщо сервер його потребує" },
  hasKey: { en: "Kept by the system", uk: "Збережено в системі" },
  forgetKey: { en: "Forget the key", uk: "Забути ключ" },
  patience: { en: "Wait, seconds", uk: "Чекати, секунд" },
  again: { en: "Also replace earlier machine drafts", uk: "Замінити й попередні машинні чернетки" },
  nothing: {
    en: "There is nothing to draft here. A person’s text is never replaced.",
    uk: "Тут немає що перекладати. Текст людини ніколи не замінюється.",
  },
  unnamed: {
    en: "Nothing is sent until you give the server’s address, starting with http:// or https://, and a model.",
    uk: "Нічого не буде надіслано, доки ви не вкажете модель і адресу сервера, що починається з http:// або https://.",
  },
  staysHere: {
    en: "{{lines}}, with neighbours, speakers, terms and memory, will go to {{address}} on this computer.",
    uk: "{{lines}} із сусідніми рядками, мовцями, термінами й пам’яттю буде надіслано на {{address}} на цьому комп’ютері.",
  },
  leaves: {
    en: "{{lines}}, with neighbours, speakers, terms and memory, will leave this computer for {{address}}.",
    uk: "{{lines}} із сусідніми рядками, мовцями, термінами й пам’яттю буде надіслано з цього комп’ютера на {{address}}.",
  },
  firstRequest: { en: "Show request 1 of {{requests}}", uk: "Показати запит 1 із {{requests}}" },
  draft: { en: "Send and draft", uk: "Надіслати" },
  drafting: { en: "Drafting", uk: "Складаємо чернетки" },
  drafted: { en: "Drafted: {{lines}}", uk: "Є чернетки: {{lines}}" },
  theirs: {
    en: "They count as translated once a person edits or confirms them.",
    uk: "Вони вважатимуться перекладеними, коли людина їх відредагує чи підтвердить.",
  },
  refused: {
    en: "No usable answer for {{lines}}. For {{line}}, {{why}}.",
    uk: "Без придатної відповіді: {{lines}}. Для {{line}} {{why}}.",
  },
  left: {
    en: "Not reached: {{lines}}. Draft again to go on.",
    uk: "Не оброблено: {{lines}}. Запустіть ще раз, щоб продовжити.",
  },
});
