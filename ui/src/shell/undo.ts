// The one undo. It takes back the last thing that the user did, wherever the focus is.
import type { Change, ChangeKind } from "../bindings";
import { editAfter } from "../lines/editor/handle";
import { showLine, useLines } from "../lines/store";
import { shelveDrafts, stepDraft, unshelveDrafts } from "../shared/drafts";
import { isField } from "../shared/fields";
import { defineStrings } from "../shared/i18n";
import { notify } from "../shared/notify";
import { refresh, refreshed } from "../shared/queries";
import { change, settled } from "../shared/saving";
import { keysWaitFor } from "../shared/typeAhead";
import { commands } from "../tauri";
import { followBuild, movesBuild } from "../updates/follow";
import { useNavigation } from "./navigation";

const t = defineStrings("undo", {
  undone: { en: "Undone: {{what}}", uk: "Скасовано: {{what}}" },
  redone: { en: "Redone: {{what}}", uk: "Повторено: {{what}}" },
  nothingToUndo: { en: "There is nothing to undo.", uk: "Немає чого скасовувати." },
  nothingToRedo: { en: "There is nothing to redo.", uk: "Немає чого повторювати." },
  takeBack: { en: "Undo", uk: "Скасувати" },

  edit: { en: "typing", uk: "набір тексту" },
  state: { en: "a change of state", uk: "зміну стану" },
  bookmark: { en: "a bookmark", uk: "закладку" },
  link: { en: "a change to linked repeats", uk: "зміну зв’язку повторів" },
  bulk: { en: "a change to several lines", uk: "зміну кількох рядків" },
  replace: { en: "a replacement", uk: "заміну" },
  fill: { en: "filling repeats", uk: "заповнення повторів" },
  fix: { en: "a fix", uk: "виправлення" },
  draft: { en: "machine drafts", uk: "машинні чернетки" },
  dismiss: { en: "dismissing a problem", uk: "відхилення проблеми" },
  revert: { en: "a return to an earlier version", uk: "повернення до давнішої версії" },
  comment: { en: "a comment", uk: "коментар" },
  glossary: { en: "a change to the glossary", uk: "зміну глосарія" },
  spelling: { en: "a change to the word list", uk: "зміну списку слів" },
  style: { en: "a change to the house style", uk: "зміну правил стилю" },
  language: { en: "a change of language", uk: "зміну мови" },
  boxes: { en: "a change to boxes", uk: "зміну рамок" },
  labels: { en: "a change to labels", uk: "зміну написів" },
  assembly: { en: "switching the dialogue fix", uk: "перемикання виправлення діалогів" },
  glyphs: { en: "a change to glyphs", uk: "зміну гліфів" },
  font: { en: "a change of font", uk: "заміну шрифту" },
  picture: { en: "a change of picture", uk: "заміну зображення" },
  import: { en: "an import", uk: "імпорт" },
  assign: { en: "an assignment", uk: "призначення" },
  sources: { en: "a change of sources", uk: "зміну джерел тексту" },
  scene: { en: "a change of scene", uk: "зміну сцени" },
  speaker: { en: "a change of speaker", uk: "зміну мовця" },
  screenshot: { en: "a change of screenshots", uk: "зміну знімків екрана" },
  settle: { en: "settling conflicts", uk: "вирішення конфліктів" },
  restore: { en: "going back to a backup", uk: "повернення до резервної копії" },
  update: { en: "a game update", uk: "оновлення гри" },
  undo: { en: "an undo", uk: "скасування" },
  redo: { en: "a redo", uk: "повторення" },
});

/** Changes to one line, which is shown so that the user sees what came back. */
const ONE_LINE: ChangeKind[] = ["edit", "state", "bookmark", "link", "revert", "comment", "screenshot"];

async function revert(verb: "undone" | "redone", write: () => Promise<Change | null>): Promise<void> {
  const before = useLines.getState();
  if (verb === "undone") shelveDrafts();
  const done = await change(async () => {
    const done = await write();
    if (movesBuild(done)) await followBuild();
    return done;
  }, "line");
  if (verb === "undone" ? !done : done) unshelveDrafts();
  if (done === undefined) return;
  if (done === null) return notify(t(verb === "undone" ? "nothingToUndo" : "nothingToRedo"));
  const line = ONE_LINE.includes(done.kind) ? done.line : null;
  if (line === null) refresh();
  await settled();

  // A change to linked lines names only the first of them.
  const { active, text } = useLines.getState();
  const inEditor = active?.id === line || text !== before.text || active?.state !== before.active?.state;
  const onLines = useNavigation.getState().screen === "lines";
  if (!(onLines && inEditor && done.kind === "edit")) notify(t(verb, { what: t(done.kind) }));
  if (onLines && line !== null && !inEditor) await editAfter(showLine(line));
  // The next key must not go on from the text that was just taken back.
  if (isField(document.activeElement)) await refreshed();
}

export async function undo(): Promise<void> {
  if (!stepDraft("undo", document.body)) await keysWaitFor(revert("undone", () => commands.undo(null)));
}

export async function redo(): Promise<void> {
  if (!stepDraft("redo", document.body)) await keysWaitFor(revert("redone", commands.redo));
}

/** Undoes the change that `write` names, which need not be the latest. */
export function takeBack(write: () => Promise<Change | null>): Promise<void> {
  return revert("undone", write);
}

/** For a toast. */
export function undoButton(write: () => Promise<Change | null>): { label: string; run: () => unknown } {
  return { label: t("takeBack"), run: () => takeBack(write) };
}

/** Says what a change did, with a button that takes back that very change. */
export function notifyUndoable(message: string, made: Change | null): void {
  if (made === null) notify(message);
  else notify(message, { action: undoButton(() => commands.undo(made.id)) });
}
