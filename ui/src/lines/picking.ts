// The mouse and the keys in a list of lines, be it the grid or the script.
import type { KeyboardEvent, MouseEvent } from "react";
import { positionAfter } from "../shared/stepping";
import { chord } from "../shell/chords";
import { focusEditor } from "./editor/handle";
import { clearSelection, selectAll, selectThrough, toggleSelected } from "./selection";
import { activate, activePosition, useLines } from "./store";

export function focusGrid(): void {
  document.getElementById("grid")?.focus();
}

export function pick(event: MouseEvent, position: number): void {
  const index = useLines.getState().view?.[position];
  if (index === undefined || event.button !== 0) return;
  // Otherwise the grid would take the focus back from the editor.
  event.preventDefault();
  const toggles = event.ctrlKey || (event.target as Element).closest("[data-toggle]") !== null;
  if (event.shiftKey) selectThrough(position);
  else if (toggles) toggleSelected(index);
  else clearSelection();
  void activate(index);
  if (event.shiftKey || toggles) focusGrid();
  else focusEditor();
}

export function handleListKey(event: KeyboardEvent, view: Uint32Array, pageRows: number): void {
  const position = positionAfter(event.key, activePosition(), { count: view.length, pageRows });
  const active = useLines.getState().active;
  if (position !== undefined) {
    if (event.shiftKey) selectThrough(position);
    void activate(view[position]);
  } else if (event.key === "Enter") focusEditor();
  else if (event.key === "Escape") clearSelection();
  else if (event.code === "Space" && active) toggleSelected(active.index);
  else if (chord(event.nativeEvent) === "Ctrl+A") selectAll();
  else return;
  event.preventDefault();
}
