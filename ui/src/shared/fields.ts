// Telling the window's text fields apart.

/** A switch is an `input` too, and holds no text. */
export const FIELD = "input:not([type=checkbox]):not([type=radio]), textarea";
export const FIELD_OR_EDITOR = `${FIELD}, [contenteditable=true]`;

export type Field = HTMLInputElement | HTMLTextAreaElement;

export function isIn(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function isField(target: EventTarget | null): target is Field {
  return target instanceof Element && target.matches(FIELD);
}

/** Whether an `input` event types or rubs out a letter, unlike a paste or a cut. */
export function isKeystroke(event: Event): boolean {
  return event instanceof InputEvent && /^(insert(Text|LineBreak|CompositionText)|deleteContent)/.test(event.inputType);
}
