// What the Lines screen shows. A line's index is its place in the project; its position is its place in the view.

import { replaceEqualDeep } from "@tanstack/react-query";
import { create } from "zustand";
import type { Query, Row, Screenful } from "../bindings";
import { showError } from "../errors/toast";
import { splitHead } from "../shared/bytes";
import { inTurn, saveEdits, typed, unsavedText, useWriters } from "../shared/saving";
import { keysWaitFor } from "../shared/typeAhead";
import { commands } from "../tauri";
import { includes, inserted, rank } from "./windowing";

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
  /** That line as the project has it, if a teammate's text came while it was in the editor. */
  newer: Row | null;
  selected: ReadonlySet<number>;
  reviewing: boolean;
  /** Comments that were begun and not posted, by line id. */
  drafts: Readonly<Record<string, string>>;
  /** Counts requests to scroll the active line into view. */
  reveals: number;
  /** By how many rows syncs have moved the active line down the view, in all. The grid scrolls along. */
  drift: number;
}

const NONE: ReadonlySet<number> = new Set();

export const useLines = create<LinesState>(() => ({
  filter: {},
  view: null,
  failure: null,
  rows: new Map(),
  active: null,
  text: "",
  newer: null,
  selected: NONE,
  reviewing: false,
  drafts: {},
  reveals: 0,
  drift: 0,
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
  return byIndex(await commands.rows(indexes));
}

/** A row that has not changed stays the same object, and so is not drawn again. */
function byIndex(rows: Row[]): Map<number, Row> {
  return new Map(rows.map((row) => [row.index, replaceEqualDeep(get().rows.get(row.index), withTyping(row))]));
}

function retyped(row: Row, text: string): Row {
  return { ...row, translation: text || null, translationTags: [] };
}

/** Typing in any of a group of linked lines is about to be the text of all. */
function withTyping(row: Row): Row {
  const translation = unsavedText(...row.repeats);
  return translation === undefined ? row : retyped(row, translation);
}

type InEditor = Pick<LinesState, "active" | "text" | "newer">;

function opened(row: Row | null | undefined): InEditor {
  return { active: row ?? null, text: row?.translation ?? "", newer: null };
}

/** The text in the editor follows the user's own changes, and never a teammate's. */
function inEditor(row: Row | null | undefined): InEditor {
  const { active, text, newer } = get();
  if (!row || row.id !== active?.id || (row.translation ?? "") === text) return opened(row);
  const { own, team } = useWriters.getState();
  const isStillNewer = newer?.translation === row.translation && (row.conflicted || !newer.conflicted);
  if (!isStillNewer && (team === 0 || own > 0)) return opened(row);
  return { active: { ...row, translation: text || null, translationTags: [] }, text, newer: row };
}

/** Puts the teammate's text in the editor. */
export function takeNewer(): void {
  const { newer } = get();
  if (newer !== null) set(opened(newer));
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

function showView(view: Uint32Array, rows: Map<number, Row>, more: Partial<LinesState>): void {
  const selected = [...get().selected].filter((index) => includes(view, index));
  set({ view, rows, failure: null, selected: selected.length === 0 ? NONE : new Set(selected), ...more });
}

/** Lists the lines of a new filter, and scrolls to the line `stay` if it is among them or else to the first. */
async function listLines(filter: Query, stay: number | undefined): Promise<void> {
  const before = get().active?.index;
  const [screenful, indexes] = splitHead<Screenful>(await commands.listLines(filter, stay ?? null));
  // The user may have opened another line meanwhile, and be typing in it.
  if (get().active?.index !== before) return listLines(filter, get().active?.index);
  const rows = byIndex(screenful.rows);
  // The grid then asks for the pages around these.
  wanted = { first: screenful.first, end: screenful.first + rows.size };
  showView(new Uint32Array(indexes), rows, {
    ...inEditor(rows.get(screenful.active ?? -1)),
    reveals: get().reveals + 1,
  });
}

/** As `listAgain`, after a sync. The editor's line keeps its place on screen, whether it still matches or not. */
async function listAround(line: Row): Promise<void> {
  // A sync can bring other lines, and with them other indexes.
  const index = (await commands.row(line.id).catch(() => undefined))?.index;
  if (index === undefined) return listAgain();
  const found = new Uint32Array(await commands.findLines(get().filter));
  const position = rank(found, index);
  const view = includes(found, index) ? found : inserted(found, position, index);
  const moved = position - activePosition();
  wanted = { first: Math.max(0, wanted.first + moved), end: Math.max(0, wanted.end + moved) };
  const rows = await fetchRows(view, index);
  const { active, drift } = get();
  if (active !== null && active.id !== line.id) return listAround(active);
  showView(view, rows, {
    ...inEditor(rows.get(index)),
    ...(index !== line.index && { selected: NONE }),
    drift: drift + moved,
  });
}

/** Lists the lines that match now, without scrolling. The editor stays on its line, or moves to the nearest. */
async function listAgain(): Promise<void> {
  const before = get().active?.index;
  const view = new Uint32Array(await commands.findLines(get().filter));
  const index = view[Math.min(rank(view, before ?? 0), view.length - 1)];
  const rows = await fetchRows(view, index);
  const movedMeanwhile = get().active?.index !== before;
  showView(view, rows, movedMeanwhile ? {} : inEditor(rows.get(index ?? -1)));
}

function listInTurn(list: () => Promise<void>): Promise<void> {
  // Text that cannot be saved is reported where it is saved, and must not stop the user from looking around.
  return inTurn(() => saveEdits().then(list)).catch((failure) => set({ failure }));
}

export function reloadView(): Promise<void> {
  return listInTurn(() => {
    const { active } = get();
    return active !== null && useWriters.getState().team > 0 ? listAround(active) : listAgain();
  });
}

export function setFilter(change: Query, editor: "stay" | "top" = "stay"): Promise<void> {
  return replaceFilter({ ...get().filter, ...change }, editor);
}

export function replaceFilter(filter: Query, editor: "stay" | "top" = "stay"): Promise<void> {
  set({ filter, selected: NONE });
  // Of several filters typed in a row, only the last is worth running.
  return listInTurn(async () =>
    get().filter === filter ? listLines(filter, editor === "stay" ? get().active?.index : undefined) : undefined,
  );
}

/** Opens a line by its id, dropping the filter if that hides it. */
export function showLine(id: string): Promise<void> {
  return inTurn(async () => {
    const row = await commands.row(id);
    const { view, filter, failure } = get();
    if (view !== null && failure === null && includes(view, row.index)) {
      // Listing again would drop the line if it is only kept, and no longer matches.
      const rows = await fetchRows(view, row.index);
      set({ rows, ...inEditor(rows.get(row.index)), reveals: get().reveals + 1 });
    } else {
      set({ filter: { file: filter.file && row.file, uncounted: !row.counted } });
      await listLines(get().filter, row.index);
    }
  }).catch(showError);
}

/** Lists the file or the scene that a project was left in, as far as they still hold the line that was open. */
export function resumeAt(id: string, { file, scene }: Query): Promise<void> {
  return listInTurn(async () => {
    const row = await commands.row(id).catch(() => undefined);
    if (row)
      set({ filter: { file: file && row.file, scene: scene === row.scene ? scene : null, uncounted: !row.counted } });
    await listLines(get().filter, row?.index);
  });
}

export function reveal(): void {
  set(({ reveals }) => ({ reveals: reveals + 1 }));
}

export function setDraft(line: string, text: string): void {
  set(({ drafts }) => ({ drafts: { ...drafts, [line]: text } }));
}

/** Puts a line in the editor: at once if its row is at hand, and otherwise ahead of the next keystroke. */
export async function activate(index: number | undefined): Promise<void> {
  if (index === undefined) return;
  const open = (row: Row | undefined): void => {
    const { rows, active, text, reveals } = get();
    if (row === undefined) return;
    // The rows of the line that is left, and of its repeats, are read again only after its typing is saved.
    const changed = active !== null && text !== (active.translation ?? "") ? active.repeats : [];
    const current = (it: Row): Row => (changed.includes(it.id) ? retyped(it, text) : it);
    const shown = changed.length === 0 ? rows : new Map([...rows].map(([at, it]) => [at, current(it)]));
    if (row.index === active?.index) set({ reveals: reveals + 1 });
    else set({ ...inEditor(current(row)), reveals: reveals + 1, rows: shown });
  };
  const row = get().rows.get(index);
  if (row) open(row);
  else await keysWaitFor(inTurn(async () => open((await commands.rows([index])).map(withTyping)[0])));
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

/** Takes the new text of a line from the editor. */
export function edit(id: string, text: string, continues: boolean): void {
  const { active, text: over, newer } = get();
  if (active?.id === id) set({ text, newer: null });
  typed(id, { text, over, behind: newer !== null, continues });
}
