import { defineStrings } from "../shared/i18n";

export const t = defineStrings("sources", {
  title: { en: "Sources", uk: "Джерела" },
  description: {
    en: "Where Sova found text. What is on is offered for translation, from {{language}}.",
    uk: "Де знайдено текст і що з нього перекладати. Оригінал: {{language}}.",
  },
  found: {
    en: "Found {{lines}} in {{language}}. What is missing may be in a source that is off.",
    uk: "Знайдено: {{lines}}, мова — {{language}}. Решта тексту може бути у вимкнених джерелах.",
  },
  nothingOn: {
    en: "Nothing in this game is surely text for players. Search here for words that you saw in it.",
    uk: "У цій грі не знайдено нічого, що напевно є текстом для гравців. Пошукайте тут слова, які ви в ній бачили.",
  },
  seen: { en: "I saw this in the game…", uk: "Текст, побачений у грі…" },
  filter: { en: "Filter by name", uk: "Фільтр за назвою" },
  all: { en: "All", uk: "Усі" },
  on: { en: "On", uk: "Увімкнені" },
  off: { en: "Off", uk: "Вимкнені" },
  turnAllOn: { en: "Turn these on", uk: "Увімкнути ці" },
  turnAllOff: { en: "Turn these off", uk: "Вимкнути ці" },
  switch: { en: "On or off", uk: "Увімкнено чи вимкнено" },
  source: { en: "Source", uk: "Джерело" },
  samples: { en: "Samples", uk: "Приклади" },
  count: { en: "Lines", uk: "Рядків" },
  onlyOwn: { en: "There is no other text", uk: "Іншого тексту немає" },
  own: { en: "The game’s main text", uk: "Основний текст гри" },
  ownIsOn: {
    en: "The game’s main text, {{lines}}, is always on. Only its other strings are listed here.",
    uk: "Основний текст гри ({{lines}}) увімкнено завжди. Тут перелічено лише решту.",
  },
  noSources: { en: "No such sources", uk: "Таких джерел немає" },

  label: { en: "Label", uk: "Напис" },
  field: { en: "Object’s field", uk: "Поле об’єкта" },
  script: { en: "Script file", uk: "Файл сценарію" },
  document: { en: "Text file", uk: "Текстовий файл" },
  table: { en: "Table", uk: "Таблиця" },
  code: { en: "Code", uk: "Код" },

  details: { en: "The chosen source", uk: "Вибране джерело" },
  turnedOnByYou: { en: "Turned on by a translator", uk: "Увімкнено перекладачем" },
  turnedOffByYou: { en: "Turned off by a translator", uk: "Вимкнено перекладачем" },
  notListed: {
    en: "The game has over a million strings, so these are not listed.",
    uk: "У грі понад мільйон рядків, тому цих немає в списку.",
  },
  andMore: { en: "And {{more}} more.", uk: "І ще {{more}}." },
  flagged: { en: "Also a name or a key in the game", uk: "У грі це також назва або ключ" },
  flaggedCount: {
    en: { one: "{{count}} is also a name or a key", other: "{{count}} are also names or keys" },
    uk: {
      one: "{{count}} також є назвою або ключем",
      few: "{{count}} також є назвами або ключами",
      many: "{{count}} також є назвами або ключами",
    },
  },
  turnedOn: { en: "Turned on: {{lines}} to translate.", uk: "Увімкнено. До перекладу додано: {{lines}}." },
  turnedOff: {
    en: "Turned off: {{lines}}. Their translations are kept, and not packed.",
    uk: "Вимкнено: {{lines}}. Переклади збережено, але в гру вони не потраплять.",
  },

  hits: { en: "Where this text is", uk: "Де є цей текст" },
  hitCount: {
    en: { one: "{{count}} match", other: "{{count}} matches" },
    uk: { one: "{{count}} збіг", few: "{{count}} збіги", many: "{{count}} збігів" },
  },
  closest: { en: "the closest {{shown}} are shown", uk: "показано найближчі {{shown}}" },
  back: { en: "All sources", uk: "Усі джерела" },
  text: { en: "Text", uk: "Текст" },
  action: { en: "Action", uk: "Дія" },
  turnOn: { en: "Turn on", uk: "Увімкнути" },
  translate: { en: "Translate", uk: "Перекласти" },
  isOff: { en: "Off: {{why}}", uk: "Вимкнено: {{why}}" },
  notSeen: { en: "No text in the game’s files has these words", uk: "У файлах гри немає тексту з цими словами" },
  notSeenHint: {
    en: "Try fewer words, without names and numbers. Otherwise it may be part of a picture, or of code that Sova cannot read.",
    uk: "Спробуйте менше слів, без імен і чисел. Інакше це може бути частина зображення або коду, якого Sova не читає.",
  },

  unreadable: {
    en: { one: "{{count}} file could not be read", other: "{{count}} files could not be read" },
    uk: {
      one: "{{count}} файл не вдалося прочитати",
      few: "{{count}} файли не вдалося прочитати",
      many: "{{count}} файлів не вдалося прочитати",
    },
  },

  where: { en: "Where it is", uk: "Де це в грі" },
  scene: { en: "Unity scene", uk: "Сцена Unity" },
  object: { en: "Object", uk: "Об’єкт" },
  key: { en: "Key", uk: "Ключ" },
  flaggedHint: {
    en: "The game also has this text as a name or a key. Test the game after translating it.",
    uk: "Гра вживає цей текст і як назву чи ключ. Після перекладу перевірте гру.",
  },
});
