import { beforeEach, expect, test, vi } from "vitest";
import type { Row } from "../bindings";
import { flush, inTurn } from "../shared/saving";
import { commands } from "../tauri";
import { edit, move, reloadRows, reloadView, resetLines, useLines } from "./store";

vi.mock("../tauri", () => ({ commands: { saveText: vi.fn(), findLines: vi.fn(), rows: vi.fn() } }));
vi.mock("../errors/toast", () => ({ showError: vi.fn() }));

const saved = new Map<string, string>();

function rowsNow(indexes: number[]) {
  return indexes.map((index) => ({ index, id: `${index}`, translation: saved.get(`${index}`) ?? null }) as Row);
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
  duringNextRead(() => edit("сова"));
  reloadRows();
  await inTurn(async () => undefined);
  expect(editor()).toEqual([0, "сова"]);
});

test("a slow refresh does not pull the editor back to the line that the user has left", async () => {
  duringNextRead(() => {
    void move(1);
    edit("другий");
  });
  await reloadView();
  expect(editor()).toEqual([1, "другий"]);
});

test("going to the next line and straight back keeps the typing", () => {
  edit("перший");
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
