// Undo and redo across the project.
import type { Change, ChangeKind } from "../bindings";
import { stepTyping } from "../lines/editor/handle";
import { defineStrings } from "../shared/i18n";
import { notify } from "../shared/notify";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { goToRow, useNavigation } from "./navigation";

const t = defineStrings("undo", {
  undone: { en: "Undone: {{what}}", uk: "Скасовано: {{what}}" },
  redone: { en: "Redone: {{what}}", uk: "Повторено: {{what}}" },
  nothingToUndo: { en: "There is nothing to undo.", uk: "Немає чого скасовувати." },
  nothingToRedo: { en: "There is nothing to redo.", uk: "Немає чого повторювати." },
  takeBack: { en: "Undo", uk: "Скасувати" },

  edit: { en: "typing", uk: "набір тексту" },
  state: { en: "a change of state", uk: "зміну стану" },
  bookmark: { en: "a bookmark", uk: "закладку" },
  bulk: { en: "a change to several lines", uk: "зміну кількох рядків" },
  replace: { en: "a replacement", uk: "заміну" },
  fill: { en: "filling repeats", uk: "заповнення повторів" },
  fix: { en: "a fix", uk: "виправлення" },
  dismiss: { en: "dismissing a problem", uk: "відхилення проблеми" },
  revert: { en: "a return to an earlier version", uk: "повернення до давнішої версії" },
  comment: { en: "a comment", uk: "коментар" },
  glossary: { en: "a change to the glossary", uk: "зміну глосарія" },
  spelling: { en: "a change to the word list", uk: "зміну списку слів" },
  boxes: { en: "a change to boxes", uk: "зміну рамок" },
  assembly: { en: "a change to the assembly", uk: "зміну збірки" },
  glyphs: { en: "a change to glyphs", uk: "зміну гліфів" },
  font: { en: "a change of font", uk: "заміну шрифту" },
  picture: { en: "a change of picture", uk: "заміну зображення" },
  import: { en: "an import", uk: "імпорт" },
  update: { en: "a game update", uk: "оновлення гри" },
  undo: { en: "an undo", uk: "скасування" },
  redo: { en: "a redo", uk: "повторення" },
});

/** Changes to one line, which is shown so that the user sees what came back. */
const ONE_LINE: ChangeKind[] = ["edit", "state", "bookmark", "revert", "comment"];

function report(done: Change | null | undefined, verb: "undone" | "redone"): void {
  if (done === undefined) return;
  if (done === null) notify(t(verb === "undone" ? "nothingToUndo" : "nothingToRedo"));
  else notify(t(verb, { what: t(done.kind) }));
  if (done?.line && ONE_LINE.includes(done.kind) && useNavigation.getState().screen === "lines") goToRow(done.line);
}

export async function undo(): Promise<void> {
  if (!stepTyping("undo")) report(await change(() => commands.undo(null)), "undone");
}

export async function redo(): Promise<void> {
  if (!stepTyping("redo")) report(await change(commands.redo), "redone");
}

/** Says what a change did, with a button that takes back that very change. */
export function notifyUndoable(message: string, made: Change | null): void {
  if (made === null) notify(message);
  else
    notify(message, {
      action: { label: t("takeBack"), run: async () => report(await change(() => commands.undo(made.id)), "undone") },
    });
}
