// One glyph: where it came from, and its metrics against the baseline and the pen.

import { Badge, Button, Group, NumberInput, SimpleGrid, Text, Title } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { GlyphChange, GlyphEntry, GlyphMetrics } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { codePoint, spelled } from "../shared/characters";
import { change } from "../shared/saving";
import { type NumberField, useStoredNumber } from "../shared/storedField";
import { common } from "../shared/strings";
import { onKeys } from "../shell/chords";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import classes from "./Glyphs.module.css";
import { DrawnText, useDrawing } from "./Specimen";
import { t } from "./strings";

const STAGE = { width: 256, height: 176 };
const FIELDS = ["left", "top", "advance"] as const;

interface InspectorProps {
  font: string;
  glyph: GlyphEntry;
  onRedraw: () => void;
}

function origin(change: GlyphChange | null): string {
  if (change === null) return t("stock");
  if (change.kind === "twin") return t("twin", { code: spelled(change.of) });
  if (change.kind === "drawn") return change.donor === "" ? t("salvaged") : t("drawn", { name: change.donor });
  if (change.kind === "pixels" || change.kind === "source") return t("onGrid");
  return t(change.kind);
}

export function Inspector({ font, glyph, onRedraw }: InspectorProps): ReactNode {
  const { character, rect, byHand } = glyph;
  const removed = glyph.change?.kind === "removed";

  async function remove(): Promise<void> {
    const made = await change(() => commands.removeGlyphs(font, character));
    if (made !== undefined) notifyUndoable(t("removedGlyph", { code: spelled(character) }), made);
  }

  return (
    <>
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Title order={2}>
          {character}{" "}
          <Text span c="dimmed" ff="monospace" ml={4}>
            {codePoint(character)}
          </Text>
        </Title>
        {glyph.change && <Badge color={byHand ? "indigo" : "gray"}>{t(byHand ? "byHand" : "automatic")}</Badge>}
      </Group>
      <Text mb="xs">{origin(glyph.change)}</Text>
      {!removed && (
        <>
          <Guides font={font} glyph={glyph} />
          <MetricsFields key={`${font} ${character}`} font={font} glyph={glyph} />
          <Text size="xs" c="dimmed" mt="xs">
            {t("place", { width: rect.width, height: rect.height, x: String(rect.x), y: String(rect.y) })}
          </Text>
        </>
      )}
      <Group gap={6} mt="sm">
        <Button variant="default" onClick={onRedraw}>
          {t("redraw")}
        </Button>
        {byHand && (
          <Button variant="default" onClick={() => change(() => commands.resetGlyphs(font, character))}>
            {t("reset")}
          </Button>
        )}
        {!removed && (
          <Button variant="default" c="var(--sova-error)" onClick={remove}>
            {common("remove")}
          </Button>
        )}
      </Group>
    </>
  );
}

function Guides({ font, glyph }: { font: string; glyph: GlyphEntry }): ReactNode {
  const { drawing, busy } = useDrawing({ font, text: glyph.character, state: { kind: "packed" }, wrap: null });
  if (!drawing) return <div className={classes.stage} style={STAGE} aria-busy={busy} />;

  const zoom = Math.max(1, Math.floor(Math.min(STAGE.width / drawing.width, STAGE.height / drawing.height)));
  const corner = {
    left: Math.round((STAGE.width - drawing.width * zoom) / 2),
    top: Math.round((STAGE.height - drawing.height * zoom) / 2),
  };
  const across = (pixels: number): number => corner.left + (drawing.origin[0] + pixels) * zoom + 0.5;
  const up = (pixels: number): number => corner.top + (drawing.origin[1] - pixels) * zoom + 0.5;
  const { left, top, advance } = glyph.metrics;
  return (
    <div className={classes.stage} style={STAGE} aria-busy={busy}>
      <div style={{ position: "absolute", ...corner }}>
        <DrawnText drawing={drawing} label={t("guides")} zoom={zoom} />
      </div>
      <svg {...STAGE} aria-hidden="true">
        <path d={`M0 ${up(0)}H${STAGE.width}M${across(0)} 0V${STAGE.height}`} />
        <text x={4} y={up(0) + 13}>
          {t("baseline")}
        </text>
        <path data-guide="left" d={`M${across(left)} 0V${STAGE.height}`} />
        <path data-guide="top" d={`M0 ${up(top)}H${STAGE.width}`} />
        <path data-guide="advance" d={`M${across(advance)} 0V${STAGE.height}`} />
      </svg>
    </div>
  );
}

/** The glyph is drawn anew after a pause this long, without waiting for Enter. */
const SHOW_AFTER_MS = 500;

function useMetric(font: string, { character, metrics }: GlyphEntry, metric: keyof GlyphMetrics): NumberField {
  const field = useStoredNumber({
    field: `glyph ${font} ${character} ${metric}`,
    stored: metrics[metric],
    save: (text) => commands.setGlyphMetrics(font, character, { [metric]: Number(text) }),
    isComplete: isPixels,
  });
  const finishSoon = useDebouncedCallback(() => isPixels(field.text) && field.finish(), SHOW_AFTER_MS);
  function type(text: string): void {
    field.type(text);
    finishSoon();
  }
  return { ...field, type };
}

function isPixels(text: string): boolean {
  return /^-?\d{1,9}$/.test(text);
}

function MetricsFields({ font, glyph }: { font: string; glyph: GlyphEntry }): ReactNode {
  const fields = {
    left: useMetric(font, glyph, "left"),
    top: useMetric(font, glyph, "top"),
    advance: useMetric(font, glyph, "advance"),
  };
  const refusal = FIELDS.map((metric) => fields[metric].refusal).find(Boolean);
  const incomplete = FIELDS.some((metric) => !isPixels(fields[metric].text));
  return (
    <>
      <SimpleGrid cols={3} spacing={6} mt="xs" data-repeats>
        {FIELDS.map((metric) => {
          const { text, refusal, type, finish, cancel } = fields[metric];
          return (
            <NumberInput
              key={metric}
              size="xs"
              label={t(metric)}
              labelProps={{ className: classes.legend, "data-guide": metric }}
              allowDecimal={false}
              value={isPixels(text) && text !== "-0" ? Number(text) : text}
              error={refusal !== undefined || !isPixels(text)}
              onChange={(value) => String(value) !== text && type(String(value))}
              onBlur={finish}
              onKeyDown={onKeys({ Enter: finish, Escape: cancel })}
            />
          );
        })}
      </SimpleGrid>
      <Text component="div" size="xs" c="var(--sova-error)" mt={4} role="alert">
        {incomplete ? t("wholePixels") : refusal !== undefined && <ErrorText error={refusal} />}
      </Text>
    </>
  );
}
