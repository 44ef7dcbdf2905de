// Reading what a command sends as `Bytes`.

/** The layout of `Bytes::headed`: JSON after its length as a little-endian u32, then the rest. */
export function splitHead<Head>(answer: ArrayBuffer): [head: Head, rest: ArrayBuffer] {
  const end = 4 + new DataView(answer).getUint32(0, true);
  return [JSON.parse(new TextDecoder().decode(answer.slice(4, end))), answer.slice(end)];
}

/** The layout of `Bytes::picture`: width and height as little-endian u32, then RGBA rows from the top. */
export function pictureSize(picture: ArrayBuffer): { width: number; height: number } {
  const header = new DataView(picture);
  return { width: header.getUint32(0, true), height: header.getUint32(4, true) };
}

/** Keeps the canvas off the graphics card, where WebKit loses pictures when there are many. */
export function contextInMemory(canvas: HTMLCanvasElement | null): CanvasRenderingContext2D | null | undefined {
  return canvas?.getContext("2d", { willReadFrequently: true });
}

export function putPicture(canvas: HTMLCanvasElement | null, picture: ArrayBuffer): void {
  const { width, height } = pictureSize(picture);
  if (width === 0 || height === 0) return;
  contextInMemory(canvas)?.putImageData(new ImageData(new Uint8ClampedArray(picture, 8), width, height), 0, 0);
}
