// A reader for the sample game's font bundle that shares no code with Sova, to check the window against what is packed.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Coverage {
  width: number;
  height: number;
  alpha: number[];
}

function inflateLz4(packed: Buffer, size: number): Buffer {
  const out = Buffer.alloc(size);
  let [from, to] = [0, 0];
  const length = (nibble: number): number => {
    let total = nibble;
    for (let more = nibble === 15; more; more = packed[from++] === 255) total += packed.readUInt8(from);
    return total;
  };
  while (from < packed.length) {
    const token = packed.readUInt8(from++);
    const literals = length(token >> 4);
    to += packed.copy(out, to, from, from + literals);
    from += literals;
    if (from === packed.length) break;
    const distance = packed.readUInt16LE(from);
    from += 2;
    for (let left = length(token & 15) + 4; left > 0; left--, to++) out[to] = out.readUInt8(to - distance);
  }
  return out;
}

/** The one asset file of a UnityFS 7 bundle. */
function unbundle(file: Buffer): Buffer {
  const fields = file.indexOf(0, file.indexOf(0, 12) + 1) + 1;
  let at = Math.ceil((fields + 20) / 16) * 16;
  const take = (size: number, stored: number, flags: number): Buffer => {
    const bytes = file.subarray(at, at + stored);
    at += stored;
    return (flags & 0x3f) === 0 ? bytes : inflateLz4(bytes, size);
  };
  const table = take(file.readUInt32BE(fields + 12), file.readUInt32BE(fields + 8), file.readUInt32BE(fields + 16));
  const rows = Array.from({ length: table.readUInt32BE(16) }, (_, index) => 20 + 10 * index);
  return Buffer.concat(
    rows.map((row) => take(table.readUInt32BE(row), table.readUInt32BE(row + 4), table.readUInt16BE(row + 8))),
  );
}

/** An object's bytes, by its row in the table of a format 22 asset file. */
export function objectOf(game: string, id: bigint): Buffer {
  const assets = unbundle(readFileSync(join(game, "StandaloneWindows64_Data/StreamingAssets/c0718fc478f6943d")));
  const row = assets.indexOf(Buffer.from(BigInt64Array.of(id).buffer), 48);
  const start = Number(assets.readBigUInt64BE(32) + assets.readBigUInt64LE(row + 8));
  return assets.subarray(start, start + assets.readUInt32LE(row + 16));
}

/** The alpha of a DXT5 Texture2D of Unity 2020.1, raw row 0 first. */
export function dxt5Alpha(texture: Buffer): Coverage {
  const [width, height] = [texture.readUInt32LE(24), texture.readUInt32LE(28)];
  const blocks = texture.subarray(-16 - width * height, -16);
  const alpha = Array.from({ length: width * height }, (_, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const block = 16 * ((y >> 2) * (width >> 2) + (x >> 2));
    const [first, second] = [blocks.readUInt8(block), blocks.readUInt8(block + 1)];
    const index = Math.floor(blocks.readUIntLE(block + 2, 6) / 8 ** (4 * (y & 3) + (x & 3))) % 8;
    const steps = first > second ? 7 : 5;
    if (index < 2) return index === 0 ? first : second;
    if (index > steps) return index === 6 ? 0 : 255;
    return Math.floor(((steps + 1 - index) * first + (index - 1) * second) / steps);
  });
  return { width, height, alpha };
}

/** An unflipped glyph of ChiaroStd-B, border included. */
export function glyphOf(font: Buffer, atlas: Coverage, character: string): Coverage {
  const records = Array.from({ length: font.readUInt32LE(68) }, (_, index) => 72 + 44 * index);
  const record = records.find((at) => font.readUInt32LE(at) === character.charCodeAt(0));
  if (record === undefined) throw new Error(`The packed font has no ${character}`);
  const uv = (field: number, side: number): number => Math.round(font.readFloatLE(record + 4 + 4 * field) * side);
  const [width, height] = [uv(2, atlas.width), -uv(3, atlas.height)];
  return crop(atlas, uv(0, atlas.width), uv(1, atlas.height) - height, width, height);
}

function crop(whole: Coverage, x: number, y: number, width: number, height: number): Coverage {
  const row = (index: number): number[] => whole.alpha.slice((y + index) * whole.width + x).slice(0, width);
  return { width, height, alpha: Array.from({ length: height }, (_, index) => row(index)).flat() };
}

/** Without the transparent rows and columns around the ink. */
export function trimmed(coverage: Coverage): Coverage {
  const inked = coverage.alpha.flatMap((alpha, pixel) => (alpha > 0 ? [pixel] : []));
  const [columns, rows] = [inked.map((it) => it % coverage.width), inked.map((it) => Math.floor(it / coverage.width))];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return crop(coverage, x, y, Math.max(...columns) + 1 - x, Math.max(...rows) + 1 - y);
}
