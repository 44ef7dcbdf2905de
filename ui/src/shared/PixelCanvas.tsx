import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from "react";

interface PixelCanvasProps extends Omit<ComponentProps<"canvas">, "width" | "height"> {
  /** From a command that returns `Bytes::picture`. */
  picture: ArrayBuffer;
  label: string;
}

/** The layout of `Bytes::picture`: width and height as little-endian u32, then RGBA rows from the top. */
export function pictureSize(picture: ArrayBuffer): { width: number; height: number } {
  const header = new DataView(picture);
  return { width: header.getUint32(0, true), height: header.getUint32(4, true) };
}

/** Draws raw pixels at their own size; scale it with `style`. */
export function PixelCanvas({ picture, label, ...props }: PixelCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { width, height } = pictureSize(picture);
    if (width === 0 || height === 0) return;
    const pixels = new ImageData(new Uint8ClampedArray(picture, 8), width, height);
    // This keeps the canvas off the graphics card, where WebKit loses pictures when there are many.
    canvas.current?.getContext("2d", { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  }, [picture]);
  return <canvas ref={canvas} role="img" aria-label={label} {...pictureSize(picture)} {...props} />;
}
