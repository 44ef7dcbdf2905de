import type { ExchangeError, ImportReason } from "../bindings";
import type { Wording } from "../errors/wording";
import { formatNumber, language, languageName, type Phrase } from "../shared/i18n";

export const exchangeErrors: Wording<ExchangeError> = {
  unknownFormat: ({ file, known }) => ({
    en: `${file} is not in a format that Sova exchanges. Use one of: ${known}.`,
    uk: `Sova не працює з форматом файлу ${file}. Підходять: ${known}.`,
  }),
  importEmpty: ({ file }) => ({
    en: `${file} is empty. Save or download it again.`,
    uk: `Файл ${file} порожній. Збережіть або завантажте його ще раз.`,
  }),
  importTooLarge: ({ file, mebibytes }) => ({
    en: `${file} holds more than ${mebibytes} MiB, which is the most that Sova imports. Split it into parts.`,
    uk: `У файлі ${file} понад ${mebibytes} МіБ, а більшого Sova не імпортує. Поділіть його на частини.`,
  }),
  importTooLong: ({ file, limit }) => ({
    en: `${file} has more than ${formatNumber(limit)} rows, which is the most that Sova imports. Split it into parts.`,
    uk: `У файлі ${file} понад ${formatNumber(limit)} рядків, а більшого Sova не імпортує. Поділіть його на частини.`,
  }),
  notUnicode: ({ file }) => ({
    en: `${file} is not in UTF-8: its encoding is probably an old code page such as Windows-1251. Save it again as UTF-8 (in Excel, “CSV UTF-8”) or as XLSX.`,
    uk: `Файл ${file} не в UTF-8: імовірно, це старе кодування на зразок Windows-1251. Збережіть його як UTF-8 (в Excel — «CSV UTF-8») або як XLSX.`,
  }),
  lettersLost: ({ file, row }) => ({
    en: `${file}, row ${row}: the letters have become question marks, because the file was saved in an encoding that lacks them. Go back to the original and save it as UTF-8 (in Excel, “CSV UTF-8”) or as XLSX.`,
    uk: `${file}, рядок ${row}: літери стали знаками питання, бо файл збережено в кодуванні, де їх немає. Поверніться до оригіналу й збережіть його як UTF-8 (в Excel — «CSV UTF-8») або як XLSX.`,
  }),
  gitConflict: ({ file, line }) => ({
    en: `${file}, line ${line}: a Git conflict marker. Finish the merge, then import the file again.`,
    uk: `${file}, рядок ${line}: позначка конфлікту Git. Завершіть злиття й імпортуйте файл ще раз.`,
  }),
  importMalformed: ({ file, line, detail }) => ({
    en: `${file}, line ${line}: ${detail}. Repair the file there, or export it again.`,
    uk: `Файл ${file} пошкоджено в рядку ${line} (${detail}). Виправте це місце або експортуйте файл ще раз.`,
  }),
  unclosedQuote: ({ file, row }) => ({
    en: `${file}, row ${row}: a quotation mark opens a cell and nothing closes it. Close it, or save the file again.`,
    uk: `${file}, рядок ${row}: лапки відкривають клітинку й не закриваються. Закрийте їх або збережіть файл ще раз.`,
  }),
  notAWorkbook: ({ file, detail }) => ({
    en: `${file} cannot be opened as a workbook: ${detail}. Save it again as .xlsx, with no password.`,
    uk: `Не вдається відкрити ${file} як книгу (${detail}). Збережіть її ще раз як .xlsx, без пароля.`,
  }),
  noHeader: ({ file }) => ({
    en: `${file} has no header row. Name one column “translation” and another “id” or “source”.`,
    uk: `У файлі ${file} немає рядка заголовків. Назвіть один стовпець «переклад», а інший — «id» або «оригінал».`,
  }),
  repeatedColumn: ({ file, column }) => ({
    en: `${file} has more than one “${column}” column. Rename all but the one to import.`,
    uk: `У файлі ${file} кілька стовпців «${column}». Перейменуйте всі, крім потрібного.`,
  }),
  xliffVersion: ({ file, version }) => ({
    en: `${file} is XLIFF ${version}. Export it from the other tool as XLIFF 1.2.`,
    uk: `Файл ${file} має формат XLIFF ${version}. Експортуйте його з іншої програми як XLIFF 1.2.`,
  }),
  otherLanguage: ({ file, found, expected }) => ({
    en: `${file} is a translation into “${found}”, and this project’s language is ${languageName(expected)}.`,
    uk: `${file} — переклад мовою «${found}», а мова цього проєкту — ${languageName(expected)}.`,
  }),
  otherGame: ({ file }) => ({
    en: `${file} belongs to the other game. Import it into a project for that game.`,
    uk: `${file} стосується іншої гри. Імпортуйте це в проєкт для тієї гри.`,
  }),
  recordCount: ({ file, found, expected }) => ({
    en: `${file} has ${formatNumber(found)} lines and the game has ${formatNumber(expected)} records, so they cannot be paired. Look for a line that was added, split or deleted, or for a different build of the game.`,
    uk: `Рядків у файлі ${file}: ${formatNumber(found)}, а записів у грі: ${formatNumber(expected)}, тож їх не зіставити. Пошукайте доданий, розділений чи видалений рядок або перевірте версію гри.`,
  }),
  nothingToImport: ({ file }) => ({
    en: `${file} holds neither a Sova project nor the older toolkit’s work on this game. Choose the folder that does.`,
    uk: `У теці ${file} немає ні проєкту Sova, ні роботи давнішого інструментарію над цією грою. Виберіть іншу теку.`,
  }),
  cellTooLong: ({ line }) => ({
    en: `${line} is too long for a spreadsheet cell, which holds 32,767 characters. Shorten it, or export as CSV.`,
    uk: `Рядок ${line} задовгий для клітинки, яка вміщає 32 767 символів. Скоротіть його або експортуйте CSV.`,
    line,
  }),
  folderInUse: ({ file }) => ({
    en: `${file} already holds files. Export the dumps into a new or empty folder.`,
    uk: `У теці ${file} уже є файли. Експортуйте дампи в нову або порожню теку.`,
  }),
  noDumps: ({ file }) => ({
    en: `Raw dumps exist only for THE MISSING. Give ${file} an extension such as .csv or .txt.`,
    uk: `Сирі дампи є лише для THE MISSING. Додайте до ${file} розширення, наприклад .csv або .txt.`,
  }),
  previewOutdated: ({ file }) => ({
    en: `${file} or the project has changed since the preview, so nothing was imported. Look over the new preview.`,
    uk: `${file} або проєкт змінилися після перегляду, тож нічого не імпортовано. Перегляньте оновлений список.`,
  }),
};

const reasons: Wording<ImportReason> = {
  blank: () => ({
    en: "It has no translation, or only repeats the source.",
    uk: "Перекладу немає, або він лише повторює оригінал.",
  }),
  superseded: () => ({
    en: "Someone who had seen this has changed it since.",
    uk: "Хтось уже бачив цей варіант і відтоді змінив його.",
  }),
  waiting: () => ({
    en: "This build of the game does not have its line. It is kept, and appears when the line does.",
    uk: "У цій збірці гри немає його рядка. Його збережено, і він з’явиться разом із рядком.",
  }),
  noSuchLine: () => ({ en: "No line has this id or this source.", uk: "Немає рядка з таким id чи оригіналом." }),
  sourceChanged: () => ({
    en: "The line’s source is now different, and no other line has the row’s source.",
    uk: "Оригінал цього рядка тепер інший, а давнього немає в жодному рядку.",
  }),
  outdated: () => ({
    en: "The translation was made for an earlier source and has not been confirmed.",
    uk: "Переклад зроблено для давнішого оригіналу й не підтверджено.",
  }),
  ambiguous: ({ count, lines }) => ({
    en: `${formatNumber(count)} lines have this source (${lines}). Give the row the id of the right one.`,
    uk: `Рядків із таким оригіналом: ${formatNumber(count)} (${lines}). Укажіть id потрібного.`,
  }),
  repeated: () => ({
    en: "Another row gives a different translation for the same line. Keep one of them.",
    uk: "Інший рядок файлу дає тут інший переклад. Залиште один із них.",
  }),
  typedIntoSource: () => ({
    en: "The translation is empty and the source (msgid) was edited. It was probably typed into the wrong field.",
    uk: "Переклад порожній, а оригінал (msgid) змінено. Мабуть, текст набрано не в тому полі.",
  }),
  formula: ({ value }) => ({
    en: `The cell reads ${value}, because the spreadsheet ran it as a formula. Type it again after an apostrophe.`,
    uk: `У клітинці ${value}, бо таблиця виконала її як формулу. Наберіть текст ще раз після апострофа.`,
  }),
  converted: () => ({
    en: "The spreadsheet turned the text into a date, a number or a truth value. Format the cell as text and retype it.",
    uk: "Таблиця перетворила текст на дату, число чи логічне значення. Задайте клітинці текстовий формат і наберіть ще раз.",
  }),
  lettersLost: () => ({
    en: "Letters were lost to a wrong encoding. Take the text from the original and save as UTF-8.",
    uk: "Літери втрачено через хибне кодування. Візьміть текст з оригіналу й збережіть як UTF-8.",
  }),
  unknownState: ({ value }) => ({
    en: `“${value}” is not a state. Use draft, review or approved.`,
    uk: `«${value}» — не стан. Пишіть «чернетка», «на перевірці» або «затверджено».`,
  }),
  extraCells: () => ({
    en: "The row has more cells than the header. Put quotation marks around text that holds the separator.",
    uk: "У рядку більше клітинок, ніж у заголовку. Візьміть у лапки текст, у якому є роздільник.",
  }),
  plural: () => ({
    en: "The entry has plural forms, which the games do not use.",
    uk: "Запис має форми множини, яких в іграх немає.",
  }),
  noSuchAsset: () => ({
    en: "The game has no font or picture of this name, or several.",
    uk: "У грі немає шрифту чи зображення з такою назвою, або їх кілька.",
  }),
  unreadable: ({ detail }) => ({ en: `It cannot be read: ${detail}.`, uk: `Не вдається прочитати (${detail}).` }),
  stringCount: ({ found, expected }) => ({
    en: `It has ${found} strings and the game’s file has ${expected}. Import its folder with Original beside Done.`,
    uk: `Рядків у ньому: ${found}, а у файлі гри: ${expected}. Імпортуйте теку, де поруч із Done є Original.`,
  }),
  otherSlot: ({ count, slot }) => ({
    en: `${formatNumber(count)} boxes were resized in a slot that the translation does not use (English is in slot ${slot}). Auto-fit sizes them instead.`,
    uk: `Рамки (${formatNumber(count)}) змінено в слоті, якого переклад не використовує: англійська в слоті ${slot}. Їхній розмір задасть автопідгонка.`,
  }),
  boxesOfOtherBuild: () => ({
    en: "Some of its boxes belong to another build of the game. Auto-fit sizes them instead.",
    uk: "Частина рамок належить іншій версії гри. Їхній розмір задасть автопідгонка.",
  }),
};

export function reasonText(reason: ImportReason): string {
  return (reasons[reason.code] as (reason: ImportReason) => Phrase)(reason)[language()];
}
