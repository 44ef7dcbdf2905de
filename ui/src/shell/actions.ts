// The one list of things that a key or the command palette can do. It feeds the keyboard, the palette, the
// shortcut sheet and the tooltips. A screen supplies the behaviour with `useActions` while it is shown.
import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";
import { language, type Phrase } from "../shared/i18n";

export type ActionGroup = "move" | "edit" | "review" | "project";

interface Action extends Phrase {
  group: ActionGroup;
  /** As `chord` writes them. */
  keys: readonly string[];
  /** It changes the line in the editor, so its keys rest while the user is typing somewhere else. */
  onLine: boolean;
}

function action(group: ActionGroup, keys: string[], en: string, uk: string): Action {
  return { group, keys, en, uk, onLine: false };
}

function lineAction(...parts: Parameters<typeof action>): Action {
  return { ...action(...parts), onLine: true };
}

const digits = [1, 2, 3, 4, 5].map((digit) => `Ctrl+${digit}`);

// biome-ignore format: one action a line reads as a table
export const actions = {
  previousLine: action("move", ["Alt+ArrowUp"], "Previous line", "Попередній рядок"),
  nextLine: action("move", ["Alt+ArrowDown"], "Next line", "Наступний рядок"),
  nextUntranslated: action("move", ["Ctrl+J"], "Next untranslated line", "Наступний неперекладений рядок"),
  switchPane: action("move", ["F6"], "Switch between the list and the editor", "Перейти між списком і редактором"),
  search: action("move", ["Ctrl+F"], "Search", "Пошук"),
  replace: action("move", ["Ctrl+H"], "Replace…", "Замінити…"),
  concordance: action("move", ["Ctrl+Shift+F"], "Look up in the translation memory", "Шукати в пам’яті перекладів"),
  goToLine: action("move", ["Ctrl+G"], "Go to a line by number or id…", "Перейти до рядка за номером чи кодом…"),
  toggleReading: action("move", ["Ctrl+R"], "Read as a script", "Читати як сценарій"),
  largerText: action("move", ["Ctrl+=", "Ctrl++", "Ctrl+Shift++"], "Larger text", "Більший текст"),
  smallerText: action("move", ["Ctrl+-"], "Smaller text", "Менший текст"),
  usualText: action("move", ["Ctrl+0"], "Usual size of text", "Звичайний розмір тексту"),
  selectAll: action("move", [], "Select all shown lines", "Вибрати всі показані рядки"),

  finishLine: lineAction("edit", ["Ctrl+Enter"], "To review (or approve), then next", "На перевірку (або затвердити) й далі"),
  copySource: lineAction("edit", ["Ctrl+D"], "Copy the source", "Скопіювати оригінал"),
  insertTag: lineAction("edit", ["Ctrl+T"], "Insert the next missing tag", "Вставити наступний пропущений тег"),
  useSuggestion: lineAction("edit", digits, "Use a suggestion", "Узяти пропозицію"),
  fixProblem: lineAction("edit", ["Ctrl+."], "Fix the first problem", "Виправити першу проблему"),
  balance: lineAction("edit", ["Ctrl+L"], "Balance lines", "Вирівняти рядки"),
  addTerm: lineAction("edit", ["Ctrl+E"], "Add the selected words to the glossary…", "Додати вибрані слова до глосарія…"),
  bookmark: lineAction("edit", ["Ctrl+B"], "Bookmark", "Закладка"),
  keepEmpty: lineAction("edit", [], "Leave empty on purpose", "Залишити порожнім навмисно"),
  setSpeaker: lineAction("edit", ["Ctrl+U"], "Set the speaker…", "Задати мовця…"),
  describeSpeaker: action("edit", [], "Name and describe the speaker…", "Назвати й описати мовця…"),
  speakers: action("edit", [], "All speakers…", "Усі мовці…"),
  nameScene: action("edit", [], "Name these lines as a scene…", "Назвати ці рядки сценою…"),
  nameFile: action("edit", [], "Name this file as a scene…", "Назвати цей файл сценою…"),
  renameScene: action("edit", [], "Rename or remove this scene…", "Перейменувати чи вилучити цю сцену…"),
  attachScreenshot: action("edit", [], "Attach a screenshot…", "Долучити знімок екрана…"),
  fillRepeats: action("edit", [], "Fill repeated lines…", "Заповнити повтори…"),
  draftLine: lineAction("edit", ["Ctrl+Shift+D"], "Draft this line by machine…", "Машинна чернетка цього рядка…"),
  draftLines: action("edit", [], "Draft by machine…", "Машинні чернетки…"),
  fixAll: action("edit", [], "Fix problems…", "Виправити проблеми…"),
  dismissAll: action("edit", [], "Dismiss warnings…", "Відхилити попередження…"),
  trimLines: action("edit", [], "Trim spaces…", "Обрізати пробіли…"),
  clearLines: action("edit", [], "Clear translations…", "Очистити переклади…"),

  markDraft: lineAction("review", ["Alt+1"], "Mark as draft", "Позначити як чернетку"),
  markReview: lineAction("review", ["Alt+2"], "Send to review", "Надіслати на перевірку"),
  markApproved: lineAction("review", ["Alt+3"], "Approve", "Затвердити"),
  approveLine: lineAction("review", ["Alt+Enter"], "Approve, then next", "Затвердити й далі"),
  toggleReviewing: action("review", ["Ctrl+Shift+R"], "Start or stop reviewing", "Почати чи завершити перевірку"),
  nextInReview: action("review", ["Ctrl+Shift+J"], "Next line in review", "Наступний рядок на перевірці"),
  sendBack: lineAction("review", ["Ctrl+Shift+Enter"], "Send back with a comment…", "Повернути з коментарем…"),
  assignLines: action("review", [], "Assign this line or the selection…", "Доручити цей рядок або вибрані…"),
  assignFile: action("review", [], "Assign this file…", "Доручити цей файл…"),
  comment: action("review", ["Ctrl+M"], "Add a comment", "Додати коментар"),

  palette: action("project", ["Ctrl+K"], "Command palette", "Палітра команд"),
  undo: action("project", ["Ctrl+Z"], "Undo", "Скасувати дію"),
  redo: action("project", ["Ctrl+Y", "Ctrl+Shift+Z"], "Redo", "Повторити дію"),
  sync: action("project", ["Ctrl+S"], "Sync with the team", "Синхронізувати з командою"),
  pack: action("project", ["Ctrl+P"], "Pack into game", "Запакувати в гру"),
  packApproved: action("project", [], "Pack approved lines only", "Запакувати лише затверджені рядки"),
  packNumbered: action("project", ["Ctrl+Shift+P"], "Pack with line numbers, for play-testing", "Запакувати з номерами рядків для тестування"),
  restore: action("project", [], "Restore the original game…", "Відновити оригінальну гру…"),
  launch: action("project", [], "Launch the game", "Запустити гру"),
  updateProject: action("project", [], "Follow a game update or another folder…", "Перейти на нову збірку гри чи іншу теку…"),
  backups: action("project", [], "Go back to a backup…", "Повернутися до резервної копії…"),
  changeLanguage: action("project", [], "Change the language of the translation…", "Змінити мову перекладу…"),
  closeProject: action("project", [], "Close the project", "Закрити проєкт"),
  settings: action("project", ["Ctrl+,"], "Settings", "Налаштування"),
  shortcuts: action("project", ["F1"], "Keyboard shortcuts", "Клавіатурні скорочення"),
  quit: action("project", ["Ctrl+Q"], "Quit", "Вийти"),
};

export type ActionId = keyof typeof actions;
export const actionIds = Object.keys(actions) as ActionId[];

/** The actions that go on for as long as their key is held. */
export const REPEATING: ActionId[] = ["previousLine", "nextLine", "undo", "redo"];

/** Receives the position of the pressed key among the action's keys. */
type Handler = (key: number) => unknown;
type Handlers = Partial<Record<ActionId, Handler>>;

/** The actions that something on screen can carry out now. */
export const useHandlers = create<Handlers>(() => ({}));

/** Offers these actions while the component is mounted. Leave one `undefined` while it does not apply. */
export function useActions(handlers: Handlers): void {
  const call = useEffectEvent((id: ActionId, key: number) => handlers[id]?.(key));
  const offered = actionIds.filter((id) => handlers[id]).join(" ");
  useEffect(() => {
    const ids = offered.split(" ").filter(Boolean) as ActionId[];
    useHandlers.setState(Object.fromEntries(ids.map((id) => [id, (key: number) => call(id, key)])));
    return () => useHandlers.setState(Object.fromEntries(ids.map((id) => [id, undefined])));
  }, [offered]);
}

const running = new Set<ActionId>();

/** An action on the whole project is not started again before it has ended. */
export function perform(id: ActionId, key = 0): void {
  if (running.has(id)) return;
  const work = useHandlers.getState()[id]?.(key);
  if (!(work instanceof Promise) || actions[id].group !== "project" || REPEATING.includes(id)) return;
  running.add(id);
  void work.finally(() => running.delete(id));
}

export function actionLabel(id: ActionId): string {
  return actions[id][language()];
}
