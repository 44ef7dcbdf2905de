// The top of the one history: typing that the project does not hold, such as half a comment or a dialog's fields.
// The browser's own undo is never used, since it reaches into every field of the page and knows nothing of the project.
import { type Field, isField, isIn, isKeystroke } from "./fields";

interface Step {
  field: Field;
  before: string;
  after: string;
  /** Where the typing went on from, while it can still be continued. */
  caret: number | null;
}

/** A search only looks at things, and a field marked `data-saved` is in the project's history at once. */
const NO_DRAFT = "[role=searchbox], [data-saved]";

let done: Step[] = [];
let undone: Step[] = [];
/** For each undo in the project, the steps that were undone before it. */
const shelved: Step[][] = [];

export function listenForDrafts(): void {
  let begun: { field: Field; before: string; continues: boolean } | undefined;
  function note(event: InputEvent): void {
    const { target: field, isComposing } = event;
    if (!isField(field) || isIn(field, NO_DRAFT)) return;
    const last = done.at(-1);
    const atCaret = isComposing || (field.selectionStart === last?.caret && field.selectionEnd === last.caret);
    const continues = last?.field === field && last.after === field.value && atCaret && isKeystroke(event);
    begun = { field, before: field.value, continues };
  }
  function record({ target }: Event): void {
    const [typed, last] = [begun, done.at(-1)];
    begun = undefined;
    if (typed === undefined || typed.field !== target) return;
    const { field, before, continues } = typed;
    const now = { after: field.value, caret: field.selectionEnd };
    if (continues && last) Object.assign(last, now);
    else done.push({ field, before, ...now });
    undone = [];
  }
  addEventListener("beforeinput", note, true);
  addEventListener("input", record, true);
}

/**
 * Called when the project changes, which is then the latest thing to take back. A dialog keeps its own steps.
 * Gives the function to call if the change comes to nothing.
 */
export function forgetDrafts(): () => void {
  const inDialog = ({ field }: Step): boolean => field.isConnected && isIn(field, "[aria-modal=true]");
  const forgotten = done.filter((step) => !inDialog(step));
  [done, undone] = [done.filter(inDialog), undone.filter(inDialog)];
  return () => done.unshift(...forgotten);
}

/** Before an undo in the project. The steps undone so far can be repeated only after that has been. */
export function shelveDrafts(): void {
  shelved.push(undone);
  undone = [];
}

export function unshelveDrafts(): void {
  undone = shelved.pop() ?? [];
}

/** React only notices a value that is set behind its back. */
function put(field: Field, text: string): void {
  field.focus();
  Reflect.set(Object.getPrototypeOf(field), "value", text, field);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Takes back or repeats the latest step whose field is `within` and still reads as it left it. Says if there was one. */
export function stepDraft(direction: "undo" | "redo", within: Element): boolean {
  const [from, to] = direction === "undo" ? [done, undone] : [undone, done];
  const [now, next] = direction === "undo" ? (["after", "before"] as const) : (["before", "after"] as const);
  const at = from.findLastIndex(
    (step) => within.contains(step.field) && step.field.value === step[now] && step.before !== step.after,
  );
  const step = from[at];
  if (step === undefined) return false;
  from.splice(at, 1);
  to.push({ ...step, caret: null });
  put(step.field, step[next]);
  return true;
}
