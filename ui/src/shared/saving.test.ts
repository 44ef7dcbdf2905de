import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Row } from "../bindings";
import { showError } from "../errors/toast";
import { commands } from "../tauri";
import { change, decide, discardEdits, flush, typed, unsavedText, useSaving } from "./saving";

vi.mock("../tauri", () => ({ commands: { saveText: vi.fn(), row: vi.fn() } }));
vi.mock("../errors/toast", () => ({ showError: vi.fn(), hideError: vi.fn() }));

const saveText = vi.mocked(commands.saveText);
const DISK_FULL = { code: "io", file: "project", cause: "diskFull", detail: "" };

const shown = new Map<string, string>();

function type(id: string, text: string, continues: boolean, behind = false) {
  typed(id, { text, over: shown.get(id) ?? "", behind, continues });
  shown.set(id, text);
}

beforeEach(() => {
  shown.clear();
  vi.useFakeTimers();
  vi.resetAllMocks();
  saveText.mockResolvedValue(null);
});

afterEach(async () => {
  discardEdits();
  await flush();
});

test("typing that never pauses is still saved within a second", async () => {
  for (let length = 1; length <= 10; length++) {
    type("msg:1", "а".repeat(length), true);
    await vi.advanceTimersByTimeAsync(90);
  }
  expect(saveText).toHaveBeenCalledWith("msg:1", "ааааа", "", true);
  expect(saveText.mock.calls.length).toBeLessThan(4);
});

test("a write waits for the typing before it", async () => {
  type("msg:1", "один", true);
  type("msg:2", "два", true);
  const savedBefore = await change(async () => [...saveText.mock.calls]);
  expect(savedBefore).toEqual([
    ["msg:1", "один", "", true],
    ["msg:2", "два", "", true],
  ]);
  expect(useSaving.getState()).toBe("saved");
});

test("a keystroke made during a save is saved next", async () => {
  saveText.mockImplementationOnce(async () => {
    type("msg:1", "сова", true);
    return null;
  });
  type("msg:1", "сов", true);
  await flush();
  expect(useSaving.getState()).toBe("saving");
  await vi.advanceTimersByTimeAsync(1000);
  expect(saveText).toHaveBeenLastCalledWith("msg:1", "сова", "сов", true);
});

test("on a full disk the text is kept, reported once, holds up a pack, and is saved when there is room", async () => {
  saveText.mockRejectedValue(DISK_FULL);
  type("msg:1", "сова", true);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(showError).toHaveBeenCalledExactlyOnceWith(DISK_FULL, undefined, "unsaved");
  expect([useSaving.getState(), unsavedText("msg:1")]).toEqual(["failed", "сова"]);

  const pack = vi.fn();
  expect(await change(pack)).toBeUndefined();
  expect(pack).not.toHaveBeenCalled();

  saveText.mockResolvedValue(null);
  await vi.advanceTimersByTimeAsync(3000);
  expect([useSaving.getState(), unsavedText("msg:1")]).toEqual(["saved", undefined]);
});

test("keystrokes share a save only within one step of undo", async () => {
  type("msg:1", "с", false);
  type("msg:1", "сова", true);
  type("msg:1", "Owl", false);
  await flush();
  expect(saveText.mock.calls).toEqual([
    ["msg:1", "сова", "", false],
    ["msg:1", "Owl", "сова", false],
  ]);
});

test("a decision that the project refuses is reported, and holds up nothing", async () => {
  const refusal = { code: "noSuchLine", line: "msg:9" };
  decide(() => Promise.reject(refusal));
  type("msg:1", "сова", false);
  expect(await flush()).toBe(true);
  expect(showError).toHaveBeenCalledExactlyOnceWith(refusal);
  expect([useSaving.getState(), saveText.mock.calls.length]).toEqual(["saved", 1]);
});

test("a save that failed is repeated as it was, in case the project took it", async () => {
  saveText.mockRejectedValueOnce(DISK_FULL);
  type("msg:1", "сов", true);
  await flush();
  type("msg:1", "сова", true);
  await flush();
  expect(saveText.mock.calls.slice(1)).toEqual([
    ["msg:1", "сов", "", true],
    ["msg:1", "сова", "сов", true],
  ]);
});

test.each([
  ["the user's own change goes over its result", false, "замінено"],
  ["it still does not go over a teammate's unseen text", true, ""],
])("typing that overtakes %s", async (_, behind, over) => {
  vi.mocked(commands.row).mockResolvedValue({ translation: "замінено" } as Row);
  await change(async () => type("msg:1", "сова", false, behind));
  await flush();
  expect(saveText.mock.calls).toEqual([["msg:1", "сова", over, false]]);
});
