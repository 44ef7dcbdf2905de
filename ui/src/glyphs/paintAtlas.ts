import type { AtlasTile, GlyphEntry, GlyphSheet } from "../bindings";
import { type Camera, type Size, visible } from "./camera";

/** Below this zoom, thousands of outlines would hide the glyphs. */
const OUTLINES_FROM = 0.5;

interface Scene {
  camera: Camera;
  view: Size;
  sheet: GlyphSheet;
  pictures: { tile: AtlasTile; picture: HTMLCanvasElement | undefined }[];
  outlines: boolean;
  selected: GlyphEntry | undefined;
}

export function paintAtlas(
  context: CanvasRenderingContext2D,
  { camera, view, sheet, pictures, outlines, selected }: Scene,
): void {
  const [area, scale] = [visible(camera, view), camera.zoom * devicePixelRatio];
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  // On whole pixels, so that the ink is not smeared.
  context.setTransform(scale, 0, 0, scale, Math.round(-area.x * scale), Math.round(-area.y * scale));
  context.imageSmoothingEnabled = scale < 1;
  context.fillStyle = "#262832";
  context.fillRect(0, 0, sheet.width, sheet.height);
  for (const { tile, picture } of pictures) {
    if (picture?.width)
      context.drawImage(picture, tile.x, tile.y, picture.width << tile.level, picture.height << tile.level);
  }

  const outline = (glyphs: GlyphEntry[], colour: string, width: number): void => {
    const inset = width / scale / 2;
    context.beginPath();
    for (const { rect } of glyphs) {
      if (rect.width > 0) context.rect(rect.x + inset, rect.y + inset, rect.width - 2 * inset, rect.height - 2 * inset);
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: 2 * inset }).stroke();
  };
  if (outlines) {
    const shown = sheet.glyphs.filter(
      ({ rect }) =>
        rect.x < area.x + area.width &&
        rect.x + rect.width > area.x &&
        rect.y < area.y + area.height &&
        rect.y + rect.height > area.y,
    );
    if (camera.zoom >= OUTLINES_FROM) outline(shown, "#66aefa55", 1);
    outline(
      shown.filter(({ change }) => change?.kind === "drawn" || change?.kind === "twin"),
      "#56c78a",
      1,
    );
  }
  if (selected) outline([selected], "#949aee", 2);
}
