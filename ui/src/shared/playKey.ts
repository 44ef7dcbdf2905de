// Pressing a key from a script. The page's handlers see it, but the browser does nothing of its own, so that is done here.
import { isField, isIn } from "./fields";

/** Takes text in place of the browser, and says whether it did. */
type TextTaker = (text: string) => boolean;
let takeText: TextTaker | undefined;

/** The editor reads the browser's edits only after a pause, which would put them behind the keys that follow. */
export function playTextThrough(taker: TextTaker): void {
  takeText = taker;
}

export function playText(text: string): void {
  if (!takeText?.(text) && isField(document.activeElement)) document.execCommand("insertText", false, text);
}

/** Whether the key gives a character, as it also does with AltGr. */
export function isCharacter({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return [...key].length === 1 && ctrlKey === altKey && !metaKey;
}

function tab(from: HTMLElement, by: number): void {
  const within = from.closest("[aria-modal=true]") ?? document;
  const controls = within.querySelectorAll<HTMLElement>(
    "input, textarea, select, button, [tabindex], [contenteditable]",
  );
  const stops = [...controls].filter((it) => it.tabIndex >= 0 && !it.matches(":disabled") && it.offsetParent !== null);
  const next = stops.at((stops.indexOf(from) + by) % stops.length);
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}

const IN_FIELD: Record<string, (field: HTMLInputElement | HTMLTextAreaElement) => unknown> = {
  Backspace: () => document.execCommand("delete"),
  Delete: () => document.execCommand("forwardDelete"),
  "Ctrl+A": (field) => field.select(),
  Enter: (field) => (field instanceof HTMLInputElement ? field.form?.requestSubmit() : playText("\n")),
  "Shift+Enter": (field) => field instanceof HTMLTextAreaElement && playText("\n"),
  ArrowLeft: () => getSelection()?.modify("move", "left", "character"),
  ArrowRight: () => getSelection()?.modify("move", "right", "character"),
  Home: () => getSelection()?.modify("move", "backward", "lineboundary"),
  End: () => getSelection()?.modify("move", "forward", "lineboundary"),
};

export function playKey(event: KeyboardEvent, chord: string): void {
  const target = document.activeElement;
  if (!(target instanceof HTMLElement) || !target.dispatchEvent(new KeyboardEvent("keydown", event))) return;
  if (chord === "Tab" || chord === "Shift+Tab") tab(target, event.shiftKey ? -1 : 1);
  else if (chord === "Space" && isIn(target, "button, [type=checkbox]")) target.click();
  else if (chord === "Enter" && isIn(target, "button")) target.click();
  else if (isCharacter(event)) playText(event.key);
  else if (isField(target)) IN_FIELD[chord]?.(target);
}
