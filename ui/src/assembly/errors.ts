import type { AssemblyError } from "../bindings";
import type { Wording } from "../errors/wording";

export const assemblyErrors: Wording<AssemblyError> = {
  noAssembly: () => ({
    en: "This game has no Assembly-CSharp.dll that Sova can edit.",
    uk: "У цій грі немає файлу Assembly-CSharp.dll, який Sova може змінити.",
  }),
  unknownCode: ({ methods }) => ({
    en: `The dialogue fix does not know the code of ${methods.join(" and ")}. If a mod changed it, verify the game’s files in Steam and update the project.`,
    uk: `Виправлення діалогів не знає коду ${methods.join(" і ")}. Якщо його змінив мод, перевірте цілісність файлів гри у Steam і оновіть проєкт.`,
  }),
};
