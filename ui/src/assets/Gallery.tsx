// Thousands of pictures, of which only those in view are drawn or even read.

import { Badge, Skeleton } from "@mantine/core";
import { useElementSize, useTimeout } from "@mantine/hooks";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ImageOff } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { PictureEntry } from "../bindings";
import { PixelCanvas } from "../shared/PixelCanvas";
import { useRead } from "../shared/queries";
import { positionAfter } from "../shared/stepping";
import classes from "./Assets.module.css";
import { mark } from "./groups";
import { t } from "./strings";

const MIN_TILE_WIDTH = 164;
const ROW_HEIGHT = 172;
const THUMBNAIL_SIDE = 256;
/** A tile that scrolls past sooner than this is never read. */
const LINGER_MS = 80;

export function sizeOf({ width, height }: PictureEntry): string {
  return `${width}×${height}`;
}

function Thumbnail({ picture }: { picture: PictureEntry }): ReactNode {
  const [lingered, setLingered] = useState(false);
  useTimeout(() => setLingered(true), LINGER_MS, { autoInvoke: true });
  const enabled = lingered && picture.convertible;
  const { data, isError } = useRead("drawPicture", [picture.address, "packed", THUMBNAIL_SIDE], {
    enabled,
    steady: true,
  });
  if (isError || !picture.convertible) return <ImageOff size={20} aria-label={t("noPreview")} />;
  return data ? <PixelCanvas picture={data} label={picture.name} /> : <Skeleton h="100%" radius={0} aria-busy />;
}

function Standing({ picture }: { picture: PictureEntry }): ReactNode {
  const badge = (color: string, text: string): ReactNode => (
    <Badge size="sm" color={color}>
      {text}
    </Badge>
  );
  if (picture.replacement !== null) return badge("teal", t("replaced"));
  if (picture.hasWords) return badge("indigo", t("hasWords"));
  return picture.suggested && badge("gray", t("maybeWords"));
}

interface GalleryProps {
  pictures: PictureEntry[];
  current: PictureEntry;
  onChoose: (address: string) => void;
}

export function Gallery({ pictures, current, onChoose }: GalleryProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const { ref: sheet, width } = useElementSize();
  const columns = Math.max(1, Math.floor(width / MIN_TILE_WIDTH));
  const rows = useVirtualizer({
    count: Math.ceil(pictures.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: 6,
    paddingEnd: 6,
  });
  const position = pictures.indexOf(current);
  const row = Math.floor(position / columns);
  useEffect(() => rows.scrollToIndex(row), [rows, row]);

  function handleKey(event: KeyboardEvent): void {
    if (event.key === " ") {
      event.preventDefault();
      if (!event.repeat) void mark(current, !current.hasWords);
      return;
    }
    const pageRows = Math.floor((scroller.current?.clientHeight ?? 0) / ROW_HEIGHT);
    const next = pictures[positionAfter(event.key, position, { count: pictures.length, columns, pageRows }) ?? -1];
    if (next === undefined) return;
    event.preventDefault();
    onChoose(next.address);
  }

  return (
    <div
      ref={scroller}
      className={classes.gallery}
      role="listbox"
      tabIndex={0}
      aria-label={t("pictures")}
      aria-activedescendant={`picture-${position}`}
      onKeyDown={handleKey}
    >
      <div ref={sheet} aria-busy={width === 0} style={{ height: rows.getTotalSize() }}>
        {width > 0 &&
          rows.getVirtualItems().flatMap(({ index, start }) =>
            pictures.slice(index * columns, (index + 1) * columns).map((picture, column) => (
              // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list box has the focus and the keys
              <div
                key={picture.address}
                id={`picture-${index * columns + column}`}
                className={classes.tile}
                role="option"
                aria-selected={picture === current}
                aria-label={picture.name}
                title={`${picture.name}\n${picture.address}`}
                style={{
                  top: start,
                  left: `${(100 * column) / columns}%`,
                  width: `${100 / columns}%`,
                  height: ROW_HEIGHT,
                }}
                onClick={() => onChoose(picture.address)}
              >
                <div className={classes.checker}>
                  <Thumbnail picture={picture} />
                </div>
                <strong>{picture.name}</strong>
                <small>
                  {sizeOf(picture)}
                  <Standing picture={picture} />
                </small>
              </div>
            )),
          )}
      </div>
    </div>
  );
}
