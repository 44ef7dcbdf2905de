// Key presses as text, such as "Ctrl+Shift+F".
import type { KeyboardEvent as ReactKeyboardEvent } from "react";

/** A letter of another script, or a key that an input method has taken: neither says which Latin letter is meant. */
const NOT_LATIN = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$|^(Process|Unidentified|)$/u;
const BY_PLACE: Record<string, string> = { Comma: ",", Period: ".", NumpadEnter: "Enter" };

/** A Latin layout goes by the letter on the key, and any other by the key's place. So do digits, which AZERTY shifts. */
function keyName({ key, code }: KeyboardEvent): string {
  if (NOT_LATIN.test(key) || /^(Digit\d|Numpad\d|Space)$/.test(code)) {
    return BY_PLACE[code] ?? code.replace(/^(Key|Digit)/, "");
  }
  return /^[a-z]$/.test(key) ? key.toUpperCase() : key;
}

/** Windows reports AltGr as Ctrl and Alt, which nothing is bound to. */
export function chord(event: KeyboardEvent): string {
  const key = keyName(event);
  // Some layouts need Shift to reach these at all.
  const shift = event.shiftKey && key !== "," && key !== ".";
  const held = [event.ctrlKey && "Ctrl", event.altKey && "Alt", shift && "Shift", event.metaKey && "Meta"];
  return [...held.filter(Boolean), key].join("+");
}

/** A control's `onKeyDown`. A key that it names does that and nothing else, unless an input method is using it. */
export function onKeys<Control extends Element>(
  keys: Record<string, (control: Control) => unknown>,
): (event: ReactKeyboardEvent<Control>) => void {
  return (event) => {
    const act = keys[chord(event.nativeEvent)];
    if (act === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    act(event.currentTarget);
  };
}
