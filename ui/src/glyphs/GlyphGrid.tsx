// Every glyph of a font. Only the rows on screen are drawn, each as one strip of pixels.

import { useElementSize, useMergedRef } from "@mantine/hooks";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import type { GlyphEntry } from "../bindings";
import { codePoint } from "../shared/characters";
import { PixelCanvas } from "../shared/PixelCanvas";
import { useRead } from "../shared/queries";
import { positionAfter } from "../shared/stepping";
import classes from "./Glyphs.module.css";
import { t } from "./strings";

const CELL = 48;

interface GlyphGridProps {
  font: string;
  glyphs: GlyphEntry[];
  selected: string | undefined;
  onSelect: (character: string) => void;
}

const optionId = (character: string): string => `glyph-${codePoint(character).slice(2)}`;

export function GlyphGrid({ font, glyphs, selected, onSelect }: GlyphGridProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const { ref: measured, width } = useElementSize();
  const ref = useMergedRef(scroller, measured);
  const columns = Math.floor(width / CELL);
  const rows = useVirtualizer({
    count: columns === 0 ? 0 : Math.ceil(glyphs.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => CELL,
    overscan: 2,
  });

  const position = glyphs.findIndex((glyph) => glyph.character === selected);
  useEffect(() => {
    if (position >= 0 && columns > 0) rows.scrollToIndex(Math.floor(position / columns));
  }, [position, columns, rows]);

  function move(event: KeyboardEvent): void {
    const pageRows = Math.floor((scroller.current?.clientHeight ?? 0) / CELL);
    const next = glyphs[positionAfter(event.key, position, { count: glyphs.length, columns, pageRows }) ?? -1];
    if (next === undefined) return;
    event.preventDefault();
    onSelect(next.character);
  }

  return (
    <div
      ref={ref}
      role="listbox"
      tabIndex={0}
      aria-label={t("glyphs")}
      aria-activedescendant={position >= 0 && selected !== undefined ? optionId(selected) : undefined}
      className={classes.grid}
      onKeyDown={move}
    >
      <div style={{ height: rows.getTotalSize(), position: "relative" }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div key={index} className={classes.strip} style={{ top: start }}>
            <Strip
              font={font}
              glyphs={glyphs.slice(index * columns, (index + 1) * columns)}
              {...{ selected, onSelect }}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

function Strip({ font, glyphs, selected, onSelect }: GlyphGridProps): ReactNode {
  const cells = useRead("glyphCells", [font, glyphs.map((glyph) => glyph.character).join(""), CELL]);
  return (
    <>
      {glyphs.map(({ character, change }) => (
        <button
          key={character}
          type="button"
          role="option"
          tabIndex={-1}
          id={optionId(character)}
          aria-label={`${codePoint(character)} ${character}`}
          aria-selected={character === selected}
          data-change={change?.kind}
          className={classes.cell}
          style={{ width: CELL, height: CELL }}
          // The list keeps the focus, so that the arrow keys go on working after a row scrolls away.
          onFocus={(event) => event.currentTarget.closest<HTMLElement>("[role=listbox]")?.focus()}
          onClick={() => onSelect(character)}
        />
      ))}
      <div aria-hidden aria-busy={cells.isPending} className={classes.cells}>
        {cells.data && <PixelCanvas picture={cells.data} label="" className={classes.ink} />}
      </div>
    </>
  );
}
