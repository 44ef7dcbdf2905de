// Several lines at once. With none selected, an action applies to the line in the editor.
import { commands } from "../tauri";
import { activePosition, useLines } from "./store";
import { rank } from "./windowing";

/** The index that a Shift selection grows from. */
let anchor: number | undefined;

export function clearSelection(): void {
  anchor = undefined;
  if (useLines.getState().selected.size > 0) useLines.setState({ selected: new Set() });
}

export function selectAll(): void {
  useLines.setState(({ view }) => ({ selected: new Set(view) }));
}

export function toggleSelected(index: number): void {
  anchor = index;
  const selected = new Set(useLines.getState().selected);
  if (!selected.delete(index)) selected.add(index);
  useLines.setState({ selected });
}

/** Selects from the anchor, or the active line, to a position in the view. */
export function selectThrough(position: number): void {
  const { view, selected } = useLines.getState();
  if (view === null) return;
  if (selected.size === 0) anchor = view[activePosition()];
  const from = rank(view, anchor ?? 0);
  useLines.setState({ selected: new Set(view.subarray(Math.min(from, position), Math.max(from, position) + 1)) });
}

/** The selection or, with none, the line in the editor. */
export async function chosenIds(): Promise<string[]> {
  const { selected, active } = useLines.getState();
  return selected.size > 0 || active === null ? selectedIds() : [active.id];
}

export async function selectedIds(): Promise<string[]> {
  return commands.lineIds([...useLines.getState().selected].sort((a, b) => a - b));
}
