// A line's source and translation, each in the box that the game will give it.
import { Button, Text } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Bubble } from "../bindings";
import { PixelCanvas, pictureSize } from "../shared/PixelCanvas";
import { useRead } from "../shared/queries";
import { common } from "../shared/strings";
import classes from "./Bubbles.module.css";
import { fitLine } from "./fitLine";
import { sizeText, t } from "./strings";

/** The game's widest bubble. Short ones are drawn at the same zoom, so that it holds from line to line. */
const USUAL_WIDTH = 349;
const GAP = 24;
/** With less room than this for each, the two are stacked. */
const NARROWEST = 200;

interface Drawn extends Bubble {
  picture: ArrayBuffer;
  /** In the game's pixels. */
  ink: { width: number; height: number };
}

function useDrawn(line: string, msgEnum: number | null, text: string | null, enabled = true): Drawn | undefined {
  const bubble = useRead("bubble", [line, msgEnum, text], { enabled, keepPrevious: true }).data;
  const picture = useRead("bubblePicture", [line, msgEnum, text], { enabled, keepPrevious: true }).data;
  if (!enabled || !bubble || !picture) return undefined;
  const { width, height } = pictureSize(picture);
  return { ...bubble, picture, ink: { width: width / bubble.scale, height: height / bubble.scale } };
}

function Drawing({
  drawn: { size, ink, picture },
  zoom,
  label,
}: {
  drawn: Drawn;
  zoom: number;
  label: string;
}): ReactNode {
  return (
    <div className={classes.drawing} style={{ height: zoom * Math.max(size.height, ink.height) }}>
      <div
        className={classes.box}
        style={{ width: zoom * size.width, height: zoom * size.height, borderRadius: zoom * 16 }}
      />
      <PixelCanvas picture={picture} label={label} style={{ width: zoom * ink.width, height: zoom * ink.height }} />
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
  const { ref, width } = useElementSize();
  const beside = width >= 2 * NARROWEST + GAP;
  const widest = Math.max(
    USUAL_WIDTH,
    ...[source, translation].flatMap((it) => (it ? [it.size.width, it.ink.width] : [])),
  );
  const zoom = Math.min(1, (beside ? (width - GAP) / 2 : width) / widest);

  return (
    <div
      ref={ref}
      className={classes.pair}
      style={beside ? { gridTemplateColumns: `${zoom * widest}px 1fr`, columnGap: GAP } : {}}
    >
      {source && (
        <figure>
          <figcaption>
            {common("source")} · {sizeText(source.size)}
          </figcaption>
          <Drawing drawn={source} zoom={zoom} label={common("source")} />
        </figure>
      )}
      {source && (
        <figure data-translation>
          <figcaption>
            {common("translation")}
            {translation && ` · ${sizeText(translation.size)}`}
            {translation?.fits && ` · ${t(translation.measured ? "measured" : "estimated")}`}
          </figcaption>
          {translation?.fits === false && (
            <div className={classes.unfit}>
              <TriangleAlert size={14} />
              <span>
                {t("needs", { size: sizeText(translation.needed) })} (
                {t(translation.measured ? "measured" : "estimated")})
              </span>
              <Button variant="light" size="compact-xs" flex="none" onClick={() => fitLine(line)}>
                {t("makeItFit")}
              </Button>
            </div>
          )}
          {translation ? (
            <Drawing drawn={translation} zoom={zoom} label={common("translation")} />
          ) : (
            text === null && <Text c="dimmed">{common("untranslated")}</Text>
          )}
        </figure>
      )}
    </div>
  );
}
