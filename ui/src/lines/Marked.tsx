import type { ReactNode } from "react";
import type { Span } from "../bindings";
import classes from "./Marked.module.css";

/** A text with its tags set apart. `oneLine` shows line breaks as marks. */
export function Marked({ text, tags, oneLine = false }: { text: string; tags: Span[]; oneLine?: boolean }): ReactNode {
  // No cell is wider than this, and laying out 32,000 letters for each would stall scrolling.
  const shown = oneLine ? text.slice(0, 300) : text;
  const plain = (piece: string): string => (oneLine ? piece.replace(/\r?\n/g, " ↵ ") : piece);
  const pieces: ReactNode[] = [];
  let at = 0;
  for (const { start, end } of tags.filter((tag) => tag.start < shown.length)) {
    pieces.push(
      plain(shown.slice(at, start)),
      <span key={start} className={classes.tag}>
        {shown.slice(start, end)}
      </span>,
    );
    at = end;
  }
  return [...pieces, plain(shown.slice(at))];
}
