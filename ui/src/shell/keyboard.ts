import { topDialog } from "../shared/dialogs";
import { type ActionId, actionIds, actions, perform, useHandlers } from "./actions";

/** The web view's own keys, which would reload, print or search the page. */
const BROWSER_KEYS = /^((Ctrl\+)?(Shift\+)?F[357]|Ctrl\+(Shift\+)?Key[FGHJPRSU]|Alt\+Arrow(Left|Right))$/;
const KEY_CAPS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", Comma: ",", Period: "." };

/** The keys held, as `actions` writes them. Windows reports AltGr as Ctrl and Alt, which nothing is bound to. */
export function chord(event: KeyboardEvent): string {
  const key = event.code === "NumpadEnter" ? "Enter" : event.code;
  const held = [event.ctrlKey && "Ctrl", event.altKey && "Alt", event.shiftKey && "Shift", event.metaKey && "Meta"];
  return [...held.filter(Boolean), key].join("+");
}

export function keyLabel(chord: string): string {
  return chord.replace(/Key|Digit/, "").replace(/\w+$/, (key) => KEY_CAPS[key] ?? key);
}

/** An action's shortcut as it is printed on the keys, or "" if it has none. */
export function shortcutLabel(id: ActionId): string {
  const { keys } = actions[id];
  const label = keyLabel(keys[0] ?? "");
  return id === "useSuggestion" ? `${label}…${keys.length}` : label;
}

/** A switch is an `input` too, and holds no text. */
const FIELD = "input:not([type=checkbox]):not([type=radio]), textarea";
const FIELD_OR_EDITOR = `${FIELD}, [contenteditable=true]`;
/** The actions whose keys do something of their own inside some controls. */
const LEFT_TO: Partial<Record<ActionId, string>> = { undo: FIELD, redo: FIELD, finishLine: "textarea" };

function isIn({ target }: Event, selector: string | undefined): boolean {
  return selector !== undefined && target instanceof Element && target.closest(selector) !== null;
}

export function handleKey(event: KeyboardEvent): void {
  if (event.isComposing) return;
  const pressed = chord(event);
  if (BROWSER_KEYS.test(pressed)) event.preventDefault();
  // Outside a field it would select every label in the window.
  if (pressed === "Ctrl+KeyA" && !isIn(event, FIELD_OR_EDITOR)) event.preventDefault();
  const id = actionIds.find((id) => actions[id].keys.includes(pressed));
  if (id === undefined || !useHandlers.getState()[id]) return;
  if (id !== "quit" && topDialog()) return;
  if (isIn(event, LEFT_TO[id])) return;
  event.preventDefault();
  event.stopPropagation();
  perform(id, actions[id].keys.indexOf(pressed));
}

/** The web view's menu offers Back, Reload and Print, so it is kept only in fields, where it offers Copy and Paste. */
export function handleContextMenu(event: MouseEvent): void {
  if (!isIn(event, FIELD_OR_EDITOR)) event.preventDefault();
}
