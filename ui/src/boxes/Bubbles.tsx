// A line's source and translation, each in the box that the game will give it.

import { Button } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { BoxSize, Bubble } from "../bindings";
import { pictureSize } from "../shared/bytes";
import { PixelCanvas } from "../shared/PixelCanvas";
import { useRead } from "../shared/queries";
import { common } from "../shared/strings";
import classes from "./Bubbles.module.css";
import { fitLine } from "./fitLine";
import { sizeText, t } from "./strings";

/** The game's widest bubble. Short ones are drawn at the same zoom, so that it holds from line to line. */
const USUAL_WIDTH = 348;

interface Drawn extends Bubble {
  picture: ArrayBuffer;
  /** The picture's size in the game's pixels. */
  ink: BoxSize;
}

function useDrawn(line: string, msgEnum: number | null, text: string | null, enabled = true): Drawn | undefined {
  const bubble = useRead("bubble", [line, msgEnum, text], { enabled, keepPrevious: true }).data;
  const picture = useRead("bubblePicture", [line, msgEnum, text], { enabled, keepPrevious: true }).data;
  if (!enabled || !bubble || !picture) return undefined;
  const { width, height } = pictureSize(picture);
  return { ...bubble, picture, ink: { width: width / bubble.scale, height: height / bubble.scale } };
}

function zoomed({ width, height }: BoxSize): CSSProperties {
  return { width: `calc(var(--pixel) * ${width})`, height: `calc(var(--pixel) * ${height})` };
}

function Drawing({ drawn: { size, ink, picture }, label }: { drawn: Drawn; label: string }): ReactNode {
  return (
    <div className={classes.drawing}>
      <div className={classes.box} style={zoomed(size)} />
      <PixelCanvas picture={picture} label={label} style={zoomed(ink)} />
    </div>
  );
}

interface BubblesProps {
  line: string;
  /** Null for the line's tightest box. */
  msgEnum: number | null;
  text: string | null;
}

export function Bubbles({ line, msgEnum, text }: BubblesProps): ReactNode {
  const source = useDrawn(line, msgEnum, null);
  const translation = useDrawn(line, msgEnum, text, text !== null);
  if (source === undefined) return null;
  const widths = [source, translation].flatMap((drawn) => (drawn ? [drawn.size.width, drawn.ink.width] : []));
  const basis = translation && t(translation.measured ? "measured" : "estimated");

  return (
    <div className={classes.pair} style={{ "--widest": Math.max(USUAL_WIDTH, ...widths) } as CSSProperties}>
      <figure>
        <figcaption>
          {common("source")} · {sizeText(source.size)}
        </figcaption>
        <Drawing drawn={source} label={common("source")} />
      </figure>
      <figure data-translation>
        <figcaption>
          {translation ? `${common("translation")} · ${sizeText(translation.size)}` : common("untranslated")}
          {translation?.fits && ` · ${basis}`}
          {translation?.fits === false && (
            <span className={classes.unfit}>
              <TriangleAlert size={13} role="img" aria-label={t("unfit")} />
              {t("needs", { size: sizeText(translation.needed) })} ({basis})
              <Button variant="light" size="compact-xs" fz="xs" flex="none" onClick={() => fitLine(line)}>
                {t("makeItFit")}
              </Button>
            </span>
          )}
        </figcaption>
        {translation && <Drawing drawn={translation} label={common("translation")} />}
      </figure>
    </div>
  );
}
