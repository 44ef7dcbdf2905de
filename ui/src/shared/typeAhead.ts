// While a jump, an undo or a dialog is on its way, it is not yet known whose the next key is. What is typed meanwhile
// is held back, and then played in order to whatever has the focus.
import { isField, isIn } from "./fields";
import { isCharacter, playKey, playText } from "./playKey";

/** Each plays one key, or a piece of text. */
const held: (() => void)[] = [];
let waits = 0;
let playing = false;
let composing = false;
let composedAhead = false;
const restorers = new Set<() => void>();

function isHoldingKeys(): boolean {
  return waits > 0 || (held.length > 0 && !playing);
}

/** Holds the keyboard's input back until `work` has ended. It must never wait for the user. */
export async function keysWaitFor<Result>(work: Promise<Result>): Promise<Result> {
  waits++;
  try {
    return await work;
  } finally {
    waits--;
    playSoon();
  }
}

/** One key a turn, so that the screen has taken in each before the next. */
function playSoon(): void {
  if (held.length === 0) return;
  setTimeout(() => {
    if (waits > 0 || composing) return;
    playing = true;
    try {
      held.shift()?.();
    } finally {
      playing = false;
      playSoon();
    }
  });
}

function holdText(text: string): void {
  held.push(() => playText(text));
}

/** Takes a key if it has to wait, and says whether it did. */
export function holdKey(event: KeyboardEvent, chord: string): boolean {
  // A paste is held as its text, and long work that a jump waits behind can still be stopped.
  if (!isHoldingKeys() || /^(Ctrl\+(Shift\+)?V|Shift\+Insert)$/.test(chord) || isIn(event.target, "[data-topmost]")) {
    return false;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!event.repeat || isCharacter(event)) held.push(() => playKey(event, chord));
  return true;
}

/** Whether the text being composed belongs to where the keys are going, and not to the field that shows it. */
export function isComposingAhead(): boolean {
  return composedAhead;
}

/** Calls `restore` when such a text is finished, before it is played. Gives the function that stops this. */
export function afterComposingAhead(restore: () => void): () => void {
  restorers.add(restore);
  return () => restorers.delete(restore);
}

/** Holds the text that comes without a key of its own. */
export function listenForTypeAhead(): void {
  function hold(event: Event, text: string | null | undefined): void {
    if (!isHoldingKeys() || !text) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    holdText(text);
  }
  addEventListener("paste", (event) => hold(event, event.clipboardData?.getData("text/plain")), true);
  addEventListener("beforeinput", (event) => event.inputType === "insertText" && hold(event, event.data), true);

  // A composition cannot be held back, so it runs where it began and its result is carried over.
  function begin({ target }: CompositionEvent): void {
    composing = true;
    composedAhead = isHoldingKeys() && !isField(target);
  }
  function end({ data }: CompositionEvent): void {
    composing = false;
    if (composedAhead) {
      // The field reads the end of the composition only after this event.
      held.unshift(() => {
        composedAhead = false;
        for (const restore of restorers) restore();
      });
      holdText(data);
    }
    playSoon();
  }
  addEventListener("compositionstart", begin, true);
  addEventListener("compositionend", end, true);
}
