// The one list of things that a key or the command palette can do. It feeds the keyboard, the palette, the
// shortcut sheet and the tooltips. A screen supplies the behaviour with `useActions` while it is shown.
import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";
import { language, type Phrase } from "../shared/i18n";

export type ActionGroup = "move" | "edit" | "review" | "project";

interface Action extends Phrase {
  group: ActionGroup;
  /** Modifiers, then a `KeyboardEvent.code`: the physical key, whatever the layout prints on it. */
  keys: readonly string[];
}

function action(group: ActionGroup, keys: string[], en: string, uk: string): Action {
  return { group, keys, en, uk };
}

const digits = [1, 2, 3, 4, 5].map((digit) => `Ctrl+Digit${digit}`);

// biome-ignore format: one action a line reads as a table
export const actions = {
  previousLine: action("move", ["Alt+ArrowUp"], "Previous line", "Попередній рядок"),
  nextLine: action("move", ["Alt+ArrowDown"], "Next line", "Наступний рядок"),
  nextUntranslated: action("move", ["Ctrl+KeyJ"], "Next untranslated line", "Наступний неперекладений рядок"),
  switchPane: action("move", ["F6"], "Switch between the list and the editor", "Перейти між списком і редактором"),
  search: action("move", ["Ctrl+KeyF"], "Search", "Пошук"),
  replace: action("move", ["Ctrl+KeyH"], "Replace…", "Замінити…"),
  concordance: action("move", ["Ctrl+Shift+KeyF"], "Look up in the translation memory", "Шукати в пам’яті перекладів"),
  selectAll: action("move", [], "Select all shown lines", "Вибрати всі показані рядки"),

  finishLine: action("edit", ["Ctrl+Enter"], "To review (or approve), then next", "На перевірку (або затвердити) й далі"),
  copySource: action("edit", ["Ctrl+KeyD"], "Copy the source", "Скопіювати оригінал"),
  insertTag: action("edit", ["Ctrl+KeyT"], "Insert the next missing tag", "Вставити наступний пропущений тег"),
  useSuggestion: action("edit", digits, "Use a suggestion", "Узяти пропозицію"),
  fixProblem: action("edit", ["Ctrl+Period"], "Fix the first problem", "Виправити першу проблему"),
  balance: action("edit", ["Ctrl+KeyL"], "Balance lines", "Вирівняти рядки"),
  bookmark: action("edit", ["Ctrl+KeyB"], "Bookmark", "Закладка"),
  keepEmpty: action("edit", [], "Leave empty on purpose", "Залишити порожнім навмисно"),
  fillRepeats: action("edit", [], "Fill repeated lines…", "Заповнити повтори…"),
  fixAll: action("edit", [], "Fix problems…", "Виправити проблеми…"),
  dismissAll: action("edit", [], "Dismiss warnings…", "Відхилити попередження…"),
  trimLines: action("edit", [], "Trim spaces…", "Обрізати пробіли…"),
  clearLines: action("edit", [], "Clear translations…", "Очистити переклади…"),

  markDraft: action("review", ["Alt+Digit1"], "Mark as draft", "Позначити як чернетку"),
  markReview: action("review", ["Alt+Digit2"], "Send to review", "Надіслати на перевірку"),
  markApproved: action("review", ["Alt+Digit3"], "Approve", "Затвердити"),
  toggleReviewing: action("review", ["Ctrl+Shift+KeyR"], "Start or stop reviewing", "Почати чи завершити перевірку"),
  nextInReview: action("review", ["Ctrl+Shift+KeyJ"], "Next line in review", "Наступний рядок на перевірці"),
  sendBack: action("review", ["Ctrl+Shift+Enter"], "Send back with a comment…", "Повернути з коментарем…"),
  comment: action("review", ["Ctrl+KeyM"], "Add a comment", "Додати коментар"),

  palette: action("project", ["Ctrl+KeyK"], "Command palette", "Палітра команд"),
  undo: action("project", ["Ctrl+KeyZ"], "Undo", "Скасувати дію"),
  redo: action("project", ["Ctrl+KeyY", "Ctrl+Shift+KeyZ"], "Redo", "Повторити дію"),
  pack: action("project", ["Ctrl+KeyP"], "Pack into game", "Запакувати в гру"),
  packApproved: action("project", [], "Pack approved lines only", "Запакувати лише затверджені рядки"),
  restore: action("project", [], "Restore the original game…", "Відновити оригінальну гру…"),
  launch: action("project", [], "Launch the game", "Запустити гру"),
  updateProject: action("project", [], "Follow a game update or another folder…", "Перейти на нову збірку гри чи іншу теку…"),
  release: action("project", [], "Make a patch for players…", "Створити патч для гравців…"),
  closeProject: action("project", [], "Close the project", "Закрити проєкт"),
  settings: action("project", ["Ctrl+Comma"], "Settings", "Налаштування"),
  shortcuts: action("project", ["F1"], "Keyboard shortcuts", "Клавіатурні скорочення"),
  quit: action("project", ["Ctrl+KeyQ"], "Quit", "Вийти"),
};

export type ActionId = keyof typeof actions;
export const actionIds = Object.keys(actions) as ActionId[];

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

export function perform(id: ActionId, key = 0): void {
  useHandlers.getState()[id]?.(key);
}

export function actionLabel(id: ActionId): string {
  return actions[id][language()];
}
