// Text drawn by the backend in one of the game's fonts. No font of this machine ever stands in for a missing glyph.

import { Text } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { type ReactNode, useMemo } from "react";
import type { Specimen as Request, SpecimenMarks } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { pictureSize, splitHead } from "../shared/bytes";
import { spelled } from "../shared/characters";
import { PixelCanvas } from "../shared/PixelCanvas";
import { useRead } from "../shared/queries";
import classes from "./Glyphs.module.css";
import { t } from "./strings";

export interface Drawing extends SpecimenMarks {
  picture: ArrayBuffer;
  width: number;
  height: number;
}

function decode(answer: ArrayBuffer): Drawing {
  const [marks, picture] = splitHead<SpecimenMarks>(answer);
  return { ...marks, picture, ...pictureSize(picture) };
}

/** Keeps the last drawing until the next one arrives, so that typing and sliders never flicker. */
export function useDrawing(request: Request): { drawing?: Drawing; error: unknown; busy: boolean } {
  // Text of a given size is drawn in the screen's own pixels.
  const density = request.size ? devicePixelRatio : 1;
  const scaled = (length?: number | null): number | null => (length ? Math.round(length * density) : null);
  const [size, wrap] = [scaled(request.size), scaled(request.wrap)];
  const options = { keepPrevious: true, fromDisk: true };
  const { data, error, isFetching } = useRead("drawSpecimen", [{ ...request, size, wrap }], options);
  const drawing = useMemo(() => {
    const drawing = data && decode(data);
    return drawing && { ...drawing, zoom: (drawing.zoom ?? 1) / density };
  }, [data, density]);
  return { drawing, error, busy: isFetching };
}

interface DrawnTextProps {
  drawing: Drawing;
  label: string;
  zoom?: number;
}

export function DrawnText({ drawing, label, zoom: enlarged = 1 }: DrawnTextProps): ReactNode {
  const zoom = enlarged * (drawing.zoom ?? 1);
  const { picture, width, height, gaps } = drawing;
  const size = { width: width * zoom, height: height * zoom };
  return (
    <div className={classes.drawn} style={size}>
      <PixelCanvas
        picture={picture}
        label={label}
        className={classes.ink}
        style={{ ...size, imageRendering: zoom > 1 ? "pixelated" : "auto" }}
      />
      {gaps.map((gap) => (
        <span
          key={`${gap.x} ${gap.y}`}
          className={classes.gap}
          data-missing={gap.character}
          title={t("gap", { code: spelled(gap.character) })}
          style={{ left: gap.x * zoom + 1, top: gap.y * zoom, width: gap.width * zoom - 2, height: gap.height * zoom }}
        />
      ))}
    </div>
  );
}

function Specimen({ request, ...props }: { request: Request } & Omit<DrawnTextProps, "drawing">): ReactNode {
  const { drawing, error, busy } = useDrawing(request);
  if (error) {
    return (
      <Text component="div" c="var(--sova-error)">
        <ErrorText error={error} />
      </Text>
    );
  }
  return <div aria-busy={busy}>{drawing && <DrawnText drawing={drawing} {...props} />}</div>;
}

/** A specimen that wraps at the width it is given. */
export function WrappedSpecimen({
  request,
  label,
  zoom = 1,
}: { request: Omit<Request, "wrap"> } & Omit<DrawnTextProps, "drawing">): ReactNode {
  const { ref, width } = useElementSize();
  return (
    <div ref={ref}>
      {width > 0 && <Specimen request={{ ...request, wrap: Math.floor(width / zoom) }} label={label} zoom={zoom} />}
    </div>
  );
}
