// What the Lines screen shows. A line's index is its place in the project; its position is its place in the view.
import { replaceEqualDeep } from "@tanstack/react-query";
import { create } from "zustand";
import type { Query, Row } from "../bindings";
import { showError } from "../errors/toast";
import { inTurn, saveTyping, typed, unsavedText } from "../shared/saving";
import { commands } from "../tauri";
import { rank } from "./windowing";

interface LinesState {
  filter: Query;
  /**
   * The indexes of the lines that matched, ascending. Editing a line leaves it listed, so that it does not vanish
   * from "Untranslated" at the first letter.
   */
  view: Uint32Array | null;
  /** Why the filter gave no view, such as a malformed regular expression. */
  failure: unknown;
  /** The rows in and around the grid's window, by index. */
  rows: ReadonlyMap<number, Row>;
  /** The line in the editor, and the editor's text. */
  active: Row | null;
  text: string;
  selected: ReadonlySet<number>;
  reviewing: boolean;
  /** Counts requests to scroll the active line into view. */
  reveals: number;
}

const NONE: ReadonlySet<number> = new Set();

export const useLines = create<LinesState>(() => ({
  filter: {},
  view: null,
  failure: null,
  rows: new Map(),
  active: null,
  text: "",
  selected: NONE,
  reviewing: false,
  reveals: 0,
}));

const { getState: get, setState: set } = useLines;

/** The positions whose rows the grid wants. */
let wanted = { first: 0, end: 25 };
let rowsQueued = false;

export function resetLines(): void {
  wanted = { first: 0, end: 25 };
  set(useLines.getInitialState());
}

// Reads of rows take their turn among the writes, so an answer is never older than the last saved keystroke.
async function fetchRows(view: Uint32Array | null, extra: number | undefined): Promise<Map<number, Row>> {
  const indexes = [...(view?.subarray(wanted.first, wanted.end) ?? []), ...(extra === undefined ? [] : [extra])];
  const rows = await commands.rows(indexes);
  // A row that has not changed stays the same object, and so is not drawn again.
  return new Map(rows.map((row) => [row.index, replaceEqualDeep(get().rows.get(row.index), withTyping(row))]));
}

function retyped(row: Row, text: string): Row {
  return { ...row, translation: text || null, translationTags: [] };
}

function withTyping(row: Row): Row {
  const translation = unsavedText(row.id);
  return translation === undefined ? row : retyped(row, translation);
}

function inEditor(row: Row | null | undefined): Pick<LinesState, "active" | "text"> {
  return { active: row ?? null, text: row?.translation ?? "" };
}

export function reloadRows(range = wanted): void {
  wanted = range;
  if (rowsQueued) return;
  rowsQueued = true;
  inTurn(async () => {
    rowsQueued = false;
    const rows = await fetchRows(get().view, get().active?.index);
    const fresh = rows.get(get().active?.index ?? -1);
    set({ rows, ...(fresh && inEditor(fresh)) });
  }).catch(showError);
}

/** Lists the lines that match now. The editor stays on its line if that is among them, or moves to the nearest. */
async function listLines(filter: Query, stay: number | undefined, orElse: "first" | "nearest"): Promise<void> {
  const before = get().active?.index;
  const view = new Uint32Array(await commands.findLines(filter));
  const near = stay === undefined ? 0 : rank(view, stay);
  const position = view[near] === stay || orElse === "nearest" ? Math.min(near, view.length - 1) : 0;
  const index = view[position];
  // One screenful, so that results show sooner; the grid then asks for the pages around it.
  if (orElse === "first") wanted = { first: Math.max(0, position - 15), end: position + 25 };
  const rows = await fetchRows(view, index);
  const selected = [...get().selected].filter((index) => view[rank(view, index)] === index);
  const movedMeanwhile = orElse === "nearest" && get().active?.index !== before;
  set({
    view,
    rows,
    failure: null,
    selected: new Set(selected),
    ...(!movedMeanwhile && inEditor(rows.get(index ?? -1))),
  });
  if (orElse === "first") set({ reveals: get().reveals + 1 });
}

function listInTurn(list: () => Promise<void>): Promise<void> {
  // Text that cannot be saved is reported where it is saved, and must not stop the user from looking around.
  return inTurn(() =>
    saveTyping()
      .catch(() => undefined)
      .then(list),
  ).catch((failure) => set({ failure }));
}

export function reloadView(): Promise<void> {
  return listInTurn(() => listLines(get().filter, get().active?.index, "nearest"));
}

export function setFilter(change: Query, editor: "stay" | "top" = "stay"): Promise<void> {
  return replaceFilter({ ...get().filter, ...change }, editor);
}

export function replaceFilter(filter: Query, editor: "stay" | "top" = "stay"): Promise<void> {
  set({ filter, selected: NONE });
  // Of several filters typed in a row, only the last is worth running.
  return listInTurn(async () =>
    get().filter === filter
      ? listLines(filter, editor === "stay" ? get().active?.index : undefined, "first")
      : undefined,
  );
}

/** Opens a line by its id, dropping the filter if that hides it. */
export function showLine(id: string): Promise<void> {
  return inTurn(async () => {
    const row = await commands.row(id);
    const { view, filter, failure } = get();
    const listed = view !== null && failure === null && view[rank(view, row.index)] === row.index;
    if (!listed) set({ filter: { file: filter.file && row.file, uncounted: !row.counted } });
    await listLines(get().filter, row.index, "first");
  }).catch(showError);
}

/** Puts a line in the editor: at once if its row is at hand, so that the next keystroke cannot go astray. */
export async function activate(index: number | undefined): Promise<void> {
  if (index === undefined) return;
  const open = (row: Row | undefined): void => {
    const { rows, active, text, reveals } = get();
    if (row === undefined) return;
    const left = active !== null && text !== (active.translation ?? "") ? retyped(active, text) : null;
    if (row.index === active?.index) set({ reveals: reveals + 1 });
    else set({ ...inEditor(row), reveals: reveals + 1, rows: left ? new Map(rows).set(left.index, left) : rows });
  };
  const row = get().rows.get(index);
  if (row) open(row);
  else await inTurn(async () => open((await commands.rows([index])).map(withTyping)[0]));
}

export function activePosition(): number {
  const { view, active } = get();
  return view === null || active === null ? 0 : rank(view, active.index);
}

/** Moves through the view, stopping at its ends. */
export function move(by: number): Promise<void> {
  const { view } = get();
  return activate(view?.[Math.max(0, Math.min(activePosition() + by, view.length - 1))]);
}

/** Takes the editor's new text. */
export function edit(text: string): void {
  const { active } = get();
  if (active === null) return;
  set({ text });
  typed(active.id, text);
}
