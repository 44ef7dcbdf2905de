import { cleanup, render } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { actionIds, actions, useActions } from "./actions";
import { chord } from "./chords";
import { handleKey, shortcutLabel } from "./keyboard";

afterEach(cleanup);

function Offers({ handlers, modal = false }: { handlers: Parameters<typeof useActions>[0]; modal?: boolean }) {
  useActions(handlers);
  return modal && <div role="dialog" aria-modal />;
}

function press(init: KeyboardEventInit) {
  const event = new KeyboardEvent("keydown", { cancelable: true, ...init });
  handleKey(event);
  return event;
}

test("a shortcut follows the physical key under a Ukrainian layout", () => {
  const copySource = vi.fn();
  render(<Offers handlers={{ copySource }} />);
  press({ key: "в", code: "KeyD", ctrlKey: true });
  expect(copySource).toHaveBeenCalledOnce();
});

test("an AltGr letter is typed, not taken as a shortcut", () => {
  const handlers = { balance: vi.fn(), undo: vi.fn() };
  render(<Offers handlers={handlers} />);
  expect(press({ key: "ł", code: "KeyL", ctrlKey: true, altKey: true }).defaultPrevented).toBe(false);
  expect(press({ key: "ż", code: "KeyZ", ctrlKey: true, altKey: true }).defaultPrevented).toBe(false);
  expect(handlers.balance).not.toHaveBeenCalled();
  expect(handlers.undo).not.toHaveBeenCalled();
});

test("no chord is bound twice, or to Ctrl and Alt", () => {
  const chords = actionIds.flatMap((id) => actions[id].keys);
  expect(new Set(chords).size).toBe(chords.length);
  expect(chords.filter((chord) => chord.includes("Ctrl+Alt"))).toEqual([]);
});

test("the handler learns which of its keys was pressed", () => {
  const useSuggestion = vi.fn();
  render(<Offers handlers={{ useSuggestion }} />);
  press({ key: "3", code: "Digit3", ctrlKey: true });
  expect(useSuggestion).toHaveBeenCalledWith(2);
});

test("shortcuts rest behind a dialog and after their screen is gone", () => {
  const bookmark = vi.fn();
  const { unmount } = render(<Offers handlers={{ bookmark }} modal />);
  press({ key: "b", code: "KeyB", ctrlKey: true });
  unmount();
  press({ key: "b", code: "KeyB", ctrlKey: true });
  expect(bookmark).not.toHaveBeenCalled();
});

test("the web view never reloads the page", () => {
  expect(press({ key: "F5", code: "F5" }).defaultPrevented).toBe(true);
  expect(press({ key: "r", code: "KeyR", ctrlKey: true }).defaultPrevented).toBe(true);
});

test("Ctrl+A selects in a field, and not the whole window", () => {
  const { container } = render(<input />);
  container.addEventListener("keydown", handleKey);
  const prevented = (target: Element | null) =>
    !target?.dispatchEvent(
      new KeyboardEvent("keydown", { key: "a", code: "KeyA", ctrlKey: true, bubbles: true, cancelable: true }),
    );
  expect([prevented(container.firstElementChild), prevented(container)]).toEqual([false, true]);
});

test.for([
  ["AZERTY", { key: "a", code: "KeyQ" }, "Ctrl+A"],
  ["AZERTY", { key: ",", code: "KeyM" }, "Ctrl+,"],
  ["AZERTY", { key: ".", code: "Comma", shiftKey: true }, "Ctrl+."],
  ["AZERTY", { key: "é", code: "Digit2" }, "Ctrl+2"],
  ["QWERTZ", { key: "z", code: "KeyY" }, "Ctrl+Z"],
  ["Dvorak", { key: "'", code: "KeyQ" }, "Ctrl+'"],
  ["Ukrainian", { key: "Я", code: "KeyZ", shiftKey: true }, "Ctrl+Shift+Z"],
  ["Ukrainian", { key: "ю", code: "Period" }, "Ctrl+."],
  ["Hindi", { key: "्", code: "KeyD" }, "Ctrl+D"],
  ["Korean", { key: "Process", code: "KeyZ" }, "Ctrl+Z"],
] as const)("on %s, %o is %s", ([, key, wanted]) => {
  expect(chord(new KeyboardEvent("keydown", { ctrlKey: true, ...key }))).toBe(wanted);
});

test("a held key moves on through the lines, but finishes only one", () => {
  const handlers = { nextLine: vi.fn(), bookmark: vi.fn(), finishLine: vi.fn() };
  render(<Offers handlers={handlers} />);
  for (const repeat of [false, true, true]) {
    press({ key: "ArrowDown", altKey: true, repeat });
    press({ key: "b", ctrlKey: true, repeat });
    press({ key: "Enter", ctrlKey: true, repeat });
  }
  expect(Object.values(handlers).map((handler) => handler.mock.calls.length)).toEqual([3, 1, 1]);
});

test("shortcuts read as the keys are printed", () => {
  expect((["nextLine", "settings", "useSuggestion", "launch"] as const).map(shortcutLabel)).toEqual([
    "Alt+↓",
    "Ctrl+,",
    "Ctrl+1…5",
    "",
  ]);
});
