import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from "react";
import { pictureSize, putPicture } from "./bytes";

interface PixelCanvasProps extends Omit<ComponentProps<"canvas">, "width" | "height"> {
  /** From a command that returns `Bytes::picture`. */
  picture: ArrayBuffer;
  label: string;
}

/** Draws raw pixels at their own size; scale it with `style`. */
export function PixelCanvas({ picture, label, ...props }: PixelCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => putPicture(canvas.current, picture), [picture]);
  return <canvas ref={canvas} role="img" aria-label={label} {...pictureSize(picture)} {...props} />;
}
