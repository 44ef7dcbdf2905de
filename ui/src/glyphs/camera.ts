// Which part of an atlas is on screen, and which tiles that takes.
import type { AtlasRect, AtlasTile } from "../bindings";

export interface Size {
  width: number;
  height: number;
}

/** The atlas point at the middle of the view, and the screen pixels to an atlas pixel. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

const TILE = 512;
const MAX_ZOOM = 16;

export function whole(atlas: Size, view: Size): Camera {
  const zoom = Math.min((view.width - 16) / atlas.width, (view.height - 16) / atlas.height);
  return { x: atlas.width / 2, y: atlas.height / 2, zoom: Math.max(zoom, 1 / 64) };
}

/** Keeps the atlas in sight, and the view filled with it as far as it reaches. */
export function bounded({ x, y, zoom: wanted }: Camera, atlas: Size, view: Size): Camera {
  const zoom = Math.max(whole(atlas, view).zoom, Math.min(MAX_ZOOM, wanted));
  const within = (centre: number, side: number, screen: number): number => {
    const reach = Math.min(side / 2, (screen / 2 - 8) / zoom);
    return Math.max(reach, Math.min(side - reach, centre));
  };
  return { x: within(x, atlas.width, view.width), y: within(y, atlas.height, view.height), zoom };
}

/** Zooms so that the point this far from the middle of the view stays where it is. */
export function zoomed(camera: Camera, factor: number, dx = 0, dy = 0): Camera {
  const zoom = Math.min(MAX_ZOOM, camera.zoom * factor);
  const shift = 1 / camera.zoom - 1 / zoom;
  return { x: camera.x + dx * shift, y: camera.y + dy * shift, zoom };
}

export function visible({ x, y, zoom }: Camera, view: Size): AtlasRect {
  const [width, height] = [view.width / zoom, view.height / zoom];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The tiles in sight, no finer than the screen can show. */
export function tilesFor(camera: Camera, atlas: Size, view: Size): AtlasTile[] {
  const level = Math.max(0, Math.floor(-Math.log2(camera.zoom * devicePixelRatio)));
  const [area, reach] = [visible(camera, view), TILE << level];
  const starts = (from: number, length: number, side: number): number[] => {
    const first = Math.floor(Math.max(0, from) / reach);
    const count = Math.ceil(Math.min(side, from + length) / reach) - first;
    return Array.from({ length: Math.max(0, count) }, (_, index) => (first + index) * reach);
  };
  const columns = starts(area.x, area.width, atlas.width);
  return starts(area.y, area.height, atlas.height).flatMap((y) => columns.map((x) => ({ x, y, side: TILE, level })));
}
