import type { FaceError, GlyphError } from "../bindings";
import type { Wording } from "../errors/wording";
import { spelled } from "../shared/characters";
import type { Phrase } from "../shared/i18n";

export const FACE_CAUSES: Record<FaceError, Phrase> = {
  notAFont: { en: "it is not a TTF, OTF or TTC font", uk: "це не шрифт TTF, OTF чи TTC" },
  webFont: {
    en: "it is a web font (WOFF). Use the TTF or OTF file of the same font",
    uk: "це вебшрифт (WOFF). Візьміть файл TTF або OTF того самого шрифту",
  },
  damaged: {
    en: "it is cut short or damaged. Download or copy it again",
    uk: "файл неповний або пошкоджений. Завантажте чи скопіюйте його ще раз",
  },
  noOutlines: { en: "it has no outlines, only pictures", uk: "у ньому немає контурів, лише зображення" },
  noCharacters: { en: "it maps no Unicode characters", uk: "у ньому немає символів Unicode" },
};

export const glyphErrors: Wording<GlyphError> = {
  noBitmapFonts: ({ game }) => ({
    en: `The fonts of ${game} could not be read. Verify the game’s files in Steam, then update the project.`,
    uk: `Не вдалося прочитати шрифти ${game}. Перевірте цілісність файлів гри у Steam, а тоді оновіть проєкт.`,
  }),
  noSuchBitmapFont: ({ font, fonts }) => ({
    en: `The game has no font named ${font} that Sova can edit. It has ${fonts}.`,
    uk: `У грі немає шрифту ${font}, який Sova може змінити. Є такі: ${fonts}.`,
  }),
  badDonor: ({ file, cause }) => ({
    en: `${file} cannot be a donor font: ${FACE_CAUSES[cause].en}.`,
    uk: `${file} не може бути шрифтом-донором: ${FACE_CAUSES[cause].uk}.`,
  }),
  noSuchDonorMember: ({ file, fonts }) => ({
    en: `${file} no longer has the chosen font. It has ${fonts}.`,
    uk: `У ${file} вже немає вибраного шрифту. Є такі: ${fonts}.`,
  }),
  donorLacks: ({ donor, characters }) => ({
    en: `${donor} has no ${spelled(characters)}, so nothing was added. Choose another donor font.`,
    uk: `У ${donor} немає ${spelled(characters)}, тож нічого не додано. Виберіть інший шрифт-донор.`,
  }),
  noSuchGlyph: ({ font, characters }) => ({
    en: `${font} has no ${spelled(characters)}.`,
    uk: `У ${font} немає ${spelled(characters)}.`,
  }),
  glyphAboveBmp: ({ characters }) => ({
    en: `The game’s fonts cannot hold ${spelled(characters)}, which is above U+FFFF.`,
    uk: `Шрифти гри не можуть містити ${spelled(characters)}: цей код більший за U+FFFF.`,
  }),
  glyphMetricsOutOfRange: ({ character }) => ({
    en: `The advance of ${character} must be from 0 to 512 pixels, and its bearing and top from −512 to 512.`,
    uk: `Крок ${character} має бути від 0 до 512 пікселів, а відступ і верх — від −512 до 512.`,
  }),
};
