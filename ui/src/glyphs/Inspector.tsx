// One glyph: where it came from, and its metrics against the baseline and the pen.

import { Badge, Button, Group, NumberInput, SimpleGrid, Text, Title } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import type { GlyphChange, GlyphEntry, GlyphMetrics } from "../bindings";
import { codePoint, spelled } from "../shared/characters";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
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
          <MetricsFields key={character} font={font} glyph={glyph} />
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

function MetricsFields({ font, glyph }: { font: string; glyph: GlyphEntry }): ReactNode {
  /** The field that is being typed in, which shows its own text until it is left. */
  const [typed, setTyped] = useState<{ field: keyof GlyphMetrics; value: string | number }>();
  const store = useDebouncedCallback(
    (field: keyof GlyphMetrics, value: string | number) => {
      if (!Number.isInteger(value) || value === glyph.metrics[field]) return;
      void change(() => commands.setGlyphMetrics(font, glyph.character, { ...glyph.metrics, [field]: value }));
    },
    { delay: 350, flushOnUnmount: true },
  );
  const invalid = typed !== undefined && !Number.isInteger(typed.value);
  return (
    <>
      <SimpleGrid cols={3} spacing={6} mt="xs">
        {FIELDS.map((field) => (
          <NumberInput
            key={field}
            size="xs"
            label={t(field)}
            labelProps={{ className: classes.legend, "data-guide": field }}
            allowDecimal={false}
            value={typed?.field === field ? typed.value : glyph.metrics[field]}
            error={invalid && typed.field === field}
            onChange={(value) => {
              setTyped({ field, value });
              store(field, value);
            }}
            onBlur={() => {
              store.flush();
              setTyped(undefined);
            }}
          />
        ))}
      </SimpleGrid>
      {invalid && (
        <Text size="xs" c="var(--sova-error)" mt={4}>
          {t("wholePixels")}
        </Text>
      )}
    </>
  );
}
