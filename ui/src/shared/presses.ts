// One press of a button does one thing, once.

const CONTROL = "button, a, label, input[type=checkbox], input[type=radio], [role=option], [role=gridcell]";

/** The latest click or submit. It is being handled for as long as it has a phase. */
let press: { event: Event; control: Element } | undefined;
const occupied = new WeakSet<Element>();
let firstClickPressed = false;

/** Has the button or form that is being pressed, if any, take no further press until `work` has ended. */
export function occupy<Result>(work: Promise<Result>): Promise<Result> {
  if (press === undefined || press.event.eventPhase === Event.NONE) return work;
  const { control } = press;
  occupied.add(control);
  return work.finally(() => occupied.delete(control));
}

/** A button that is meant to be pressed again and again, such as a pager's, says so with `data-repeats`. */
function controlOf({ target }: Event): Element | null {
  return target instanceof Element && !target.closest("[data-repeats]") ? target.closest(CONTROL) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(event: Event, control: Element | null): void {
  if (control === null) return;
  if (occupied.has(control)) swallow(event);
  else press = { event, control };
}

/** The second click of a double click lands on whatever the first has left there: the next row's bin, or a dialog. */
function dropSecondClick(event: MouseEvent): void {
  if (event.type === "mousedown" && event.detail <= 1) firstClickPressed = controlOf(event) !== null;
  else if (event.detail > 1 && firstClickPressed) swallow(event);
}

export function listenForPresses(): void {
  for (const type of ["mousedown", "click", "dblclick"] as const) addEventListener(type, dropSecondClick, true);
  addEventListener("click", (event) => begin(event, controlOf(event)), true);
  addEventListener("submit", (event) => begin(event, event.target as Element), true);
}
