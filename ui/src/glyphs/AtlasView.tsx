// The atlas, with zoom, pan and the outline of each glyph.

import { Group, Text } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { useQueries } from "@tanstack/react-query";
import { Grid2x2, Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { AtlasTile, GlyphEntry, GlyphSheet } from "../bindings";
import { contextInMemory, pictureSize, putPicture } from "../shared/bytes";
import { IconButton } from "../shared/IconButton";
import { Failed } from "../shared/States";
import { commands } from "../tauri";
import { bounded, type Camera, tilesFor, whole, zoomed } from "./camera";
import classes from "./Glyphs.module.css";
import { paintAtlas } from "./paintAtlas";
import { t } from "./strings";

const STEP = 2;

interface AtlasViewProps {
  font: string;
  sheet: GlyphSheet;
  selected: GlyphEntry | undefined;
  onSelect: (character: string) => void;
}

async function loadTile(font: string, tile: AtlasTile): Promise<HTMLCanvasElement> {
  const picture = await commands.atlasTile(font, tile);
  const canvas = Object.assign(document.createElement("canvas"), pictureSize(picture));
  putPicture(canvas, picture);
  return canvas;
}

function around({ rect }: GlyphEntry, zoom: number): Camera {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2, zoom };
}

export function AtlasView({ font, sheet, selected, onSelect }: AtlasViewProps): ReactNode {
  const { ref: frame, ...view } = useElementSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const dragged = useRef(0);
  const last = useRef<[number, number]>([0, 0]);
  const [outlines, setOutlines] = useState(true);
  // It follows a selection made elsewhere, but stays put for a glyph that is clicked here.
  const [aim, setAim] = useState({ at: selected?.character, camera: selected ? around(selected, 1) : null });
  const followed = selected && selected.character !== aim.at ? around(selected, aim.camera?.zoom ?? 1) : aim.camera;
  const camera = bounded(followed ?? whole(sheet, view), sheet, view);
  const look = (next: Camera, at = selected?.character): void => setAim({ at, camera: bounded(next, sheet, view) });

  const tiles = view.width === 0 ? [] : tilesFor(camera, sheet, view);
  const loaded = useQueries({
    queries: tiles.map((tile) => ({ queryKey: ["atlasTile", font, tile], queryFn: () => loadTile(font, tile) })),
  });

  useLayoutEffect(() => {
    const context = contextInMemory(canvas.current);
    if (!context) return;
    const pictures = tiles.map((tile, index) => ({ tile, picture: loaded[index]?.data }));
    paintAtlas(context, { camera, view, sheet, pictures, outlines, selected });
  });

  function fromMiddle(event: MouseEvent): [number, number] {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return [event.clientX - left - view.width / 2, event.clientY - top - view.height / 2];
  }

  function pan(dx: number, dy: number): void {
    look({ ...camera, x: camera.x + dx / camera.zoom, y: camera.y + dy / camera.zoom });
  }

  function pick(event: MouseEvent): void {
    const [dx, dy] = fromMiddle(event);
    const [x, y] = [camera.x + dx / camera.zoom, camera.y + dy / camera.zoom];
    const hit = sheet.glyphs.find(
      ({ rect }) => x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height,
    );
    if (!hit || dragged.current > 4) return;
    look(camera, hit.character);
    onSelect(hit.character);
  }

  function press(event: KeyboardEvent): void {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => pan(-64, 0),
      ArrowRight: () => pan(64, 0),
      ArrowUp: () => pan(0, -64),
      ArrowDown: () => pan(0, 64),
      "+": () => look(zoomed(camera, STEP)),
      "=": () => look(zoomed(camera, STEP)),
      "-": () => look(zoomed(camera, 1 / STEP)),
    };
    if (!event.ctrlKey && !event.altKey) keys[event.key]?.();
  }

  const failed = loaded.find((tile) => tile.isError);
  if (failed) return <Failed error={failed.error} retry={failed.refetch} />;
  return (
    <div ref={frame} className={classes.atlas} aria-busy={loaded.some((tile) => tile.isPending)}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={t("atlasLabel")}
        width={Math.round(view.width * devicePixelRatio)}
        height={Math.round(view.height * devicePixelRatio)}
        onPointerDown={(event) => {
          dragged.current = 0;
          event.currentTarget.setPointerCapture(event.pointerId);
          last.current = [event.clientX, event.clientY];
        }}
        onPointerMove={(event) => {
          if (event.buttons !== 1) return;
          const [dx, dy] = [last.current[0] - event.clientX, last.current[1] - event.clientY];
          last.current = [event.clientX, event.clientY];
          dragged.current += Math.abs(dx) + Math.abs(dy);
          pan(dx, dy);
        }}
        onClick={pick}
        onWheel={(event) => look(zoomed(camera, 2 ** (-event.deltaY / 240), ...fromMiddle(event)))}
        onKeyDown={press}
      />
      <Group gap={2} className={classes.zoom} data-repeats>
        <IconButton icon={Grid2x2} label={t("outlines")} pressed={outlines} onClick={() => setOutlines(!outlines)} />
        <IconButton icon={ZoomOut} label={t("zoomOut")} onClick={() => look(zoomed(camera, 1 / STEP))} />
        <Text size="xs" w={40} ta="center" role="status">
          {Math.round(camera.zoom * 100)}%
        </Text>
        <IconButton icon={ZoomIn} label={t("zoomIn")} onClick={() => look(zoomed(camera, STEP))} />
        <IconButton icon={Maximize} label={t("zoomFit")} onClick={() => look(whole(sheet, view))} />
      </Group>
    </div>
  );
}
