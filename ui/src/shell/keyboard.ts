// Every key has one owner. In order: the keys that are waiting their turn, a listed action, the focused control.
import { topDialog } from "../shared/dialogs";
import { listenForDrafts, stepDraft } from "../shared/drafts";
import { FIELD, FIELD_OR_EDITOR, isIn } from "../shared/fields";
import { listenForPresses } from "../shared/presses";
import { holdKey, listenForTypeAhead } from "../shared/typeAhead";
import { type ActionId, actionIds, actions, perform, REPEATING } from "./actions";
import { chord } from "./chords";

/** The web view's own keys, which would reload, print or search the page. */
const BROWSER_KEYS = /^((Ctrl\+)?(Shift\+)?F[357]|Ctrl\+(Shift\+)?[FGHJPRSU]|Alt\+Arrow(Left|Right))$/;
const KEY_CAPS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓" };

export function keyLabel(chord: string): string {
  return chord.replace(/\w+$/, (key) => KEY_CAPS[key] ?? key);
}

/** An action's shortcut as it is printed on the keys, or "" if it has none. */
export function shortcutLabel(id: ActionId): string {
  const { keys } = actions[id];
  const label = keyLabel(keys[0] ?? "");
  return id === "useSuggestion" ? `${label}…${keys.length}` : label;
}

/** Where the user's mind is on something other than the line in the editor. */
const AWAY_FROM_LINE = `${FIELD}, [role=menu], [role=dialog]`;

function applies(id: ActionId, target: EventTarget | null): boolean {
  if (id === "undo" || id === "redo" || id === "quit") return true;
  return !topDialog() && !(actions[id].onLine && isIn(target, AWAY_FROM_LINE));
}

/** Typing that the project does not hold is the latest thing done. Nothing is undone behind a dialog. */
function step(direction: "undo" | "redo"): void {
  const dialog = topDialog();
  if (dialog) stepDraft(direction, dialog);
  else perform(direction);
}

let pressedOn: EventTarget | null = null;

/** A held Enter would press its button again, or go on in whatever that gave the focus to. */
function isHeldTooLong({ key, repeat, target }: KeyboardEvent): boolean {
  if (!repeat) pressedOn = target;
  return repeat && key === "Enter" && (target !== pressedOn || !isIn(target, "[contenteditable=true]"));
}

export function handleKey(event: KeyboardEvent): void {
  if (event.isComposing) return;
  const pressed = chord(event);
  if (holdKey(event, pressed)) return;
  const id = actionIds.find((id) => actions[id].keys.includes(pressed));
  // Outside a field Ctrl+A would select every label in the window.
  const selectsLabels = pressed === "Ctrl+A" && !isIn(event.target, FIELD_OR_EDITOR);
  if (id !== undefined || selectsLabels || BROWSER_KEYS.test(pressed)) event.preventDefault();

  if (isHeldTooLong(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (id !== undefined && applies(id, event.target)) {
    event.stopPropagation();
    if (id === "undo" || id === "redo") step(id);
    else if (!event.repeat || REPEATING.includes(id)) perform(id, actions[id].keys.indexOf(pressed));
  }
}

/** Undo and Redo in a field's menu. */
function handleHistory(event: InputEvent): void {
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  step(event.inputType === "historyUndo" ? "undo" : "redo");
}

/** The web view's menu offers Back, Reload and Print, so it is kept only in fields, where it offers Copy and Paste. */
function handleContextMenu(event: MouseEvent): void {
  if (!isIn(event.target, FIELD_OR_EDITOR)) event.preventDefault();
}

/** All in the capture phase, so that they come before any control. */
export function listenForInput(): void {
  addEventListener("keydown", handleKey, true);
  addEventListener("beforeinput", handleHistory, true);
  addEventListener("contextmenu", handleContextMenu);
  listenForTypeAhead();
  listenForDrafts();
  listenForPresses();
}
