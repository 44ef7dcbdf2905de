import type { ReactNode } from "react";
import type { Piece, Span } from "../bindings";
import classes from "./Marked.module.css";

interface MarkedProps {
  text: string;
  tags?: Span[];
  terms?: Span[];
  found?: Span[];
  /** For a grid cell: breaks show as marks, and only the start is laid out. */
  brief?: boolean;
}

/** No cell shows more than this, and laying out 32,000 letters for each would stall scrolling. */
const BRIEF_LENGTH = 400;

/** A text with stretches set apart. Where two overlap, the earlier wins. */
export function Marked({ text, tags = [], terms = [], found = [], brief = false }: MarkedProps): ReactNode {
  const shown = brief ? text.slice(0, BRIEF_LENGTH) : text;
  const plain = (piece: string): string => (brief ? piece.replaceAll("\n", " ↵ ") : piece);
  const marks = Object.entries({ tag: tags, term: terms, found })
    .flatMap(([kind, spans]) => spans.map((span) => ({ ...span, kind })))
    .sort((a, b) => a.start - b.start);
  const pieces: ReactNode[] = [];
  let at = 0;
  for (const { start, end, kind } of marks) {
    if (start < at || start >= shown.length) continue;
    pieces.push(
      plain(shown.slice(at, start)),
      <span key={start} className={classes[kind]}>
        {shown.slice(start, end)}
      </span>,
    );
    at = end;
  }
  return [...pieces, plain(shown.slice(at))];
}

const ELEMENTS = { same: "span", removed: "del", added: "ins" } as const;
/** A break that came or went would otherwise be invisible. */
const BREAKS = { same: "\n", removed: "↵", added: "↵\n" };

/** What was taken out is struck through, and what was put in is tinted. */
export function Difference({ pieces }: { pieces: Piece[] }): ReactNode {
  return (
    <span className={classes.difference}>
      {pieces.map(({ kind, text }, place) => {
        const Element = ELEMENTS[kind];
        const shown = text.replaceAll("\n", BREAKS[kind]);
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
        return <Element key={place}>{shown}</Element>;
      })}
    </span>
  );
}
