import { beforeEach, expect, test, vi } from "vitest";
import type { Row } from "../bindings";
import { flush, inTurn } from "../shared/saving";
import { commands } from "../tauri";
import { edit, move, reloadRows, reloadView, resetLines, setFilter, useLines } from "./store";

vi.mock("../tauri", () => ({ commands: { saveText: vi.fn(), findLines: vi.fn(), listLines: vi.fn(), rows: vi.fn() } }));
vi.mock("../errors/toast", () => ({ showError: vi.fn(), hideError: vi.fn() }));

const saved = new Map<string, string>();

function rowsNow(indexes: number[]) {
  return indexes.map(
    (index) => ({ index, id: `${index}`, repeats: [`${index}`], translation: saved.get(`${index}`) ?? null }) as Row,
  );
}

/** Makes the next read of rows answer with what was stored before `meanwhile` happened. */
function duringNextRead(meanwhile: () => void) {
  vi.mocked(commands.rows).mockImplementationOnce(async (indexes) => {
    const rows = rowsNow(indexes);
    meanwhile();
    return rows;
  });
}

function editor() {
  const { active, text } = useLines.getState();
  return [active?.index, text];
}

beforeEach(async () => {
  vi.mocked(commands.findLines).mockResolvedValue(Uint32Array.of(0, 1, 2).buffer);
  vi.mocked(commands.rows).mockImplementation(async (indexes) => rowsNow(indexes));
  vi.mocked(commands.saveText).mockImplementation(async (id, text) => saved.set(id, text) && null);
  await flush();
  saved.clear();
  resetLines();
  await reloadView();
});

test("a slow read does not put older text back in the editor", async () => {
  duringNextRead(() => edit("0", "сова", false));
  reloadRows();
  await inTurn(async () => undefined);
  expect(editor()).toEqual([0, "сова"]);
});

test("a slow refresh does not pull the editor back to the line that the user has left", async () => {
  duringNextRead(() => {
    void move(1);
    edit("1", "другий", false);
  });
  await reloadView();
  expect(editor()).toEqual([1, "другий"]);
});

test("nor does a slow search", async () => {
  vi.mocked(commands.listLines).mockImplementation(async (_, active) => {
    if (active === 0) void move(1);
    const head = new TextEncoder().encode(JSON.stringify({ active, first: 0, rows: rowsNow([0, 1]) }));
    return new Blob([Uint32Array.of(head.length), head, Uint32Array.of(0, 1)]).arrayBuffer();
  });
  await setFilter({ file: "a" });
  expect(editor()).toEqual([1, ""]);
  expect(useLines.getState().view).toEqual(Uint32Array.of(0, 1));
});

test("going to the next line and straight back keeps the typing", () => {
  edit("0", "перший", false);
  void move(1);
  expect(editor()).toEqual([1, ""]);
  void move(-1);
  expect(editor()).toEqual([0, "перший"]);
});

test("when a refresh drops the editor's line, the editor goes on to the next", async () => {
  await move(1);
  vi.mocked(commands.findLines).mockResolvedValue(Uint32Array.of(0, 2).buffer);
  await reloadView();
  expect(editor()).toEqual([2, ""]);
});
