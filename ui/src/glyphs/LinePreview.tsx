import { Anchor, Text } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import type { ReactNode } from "react";
import { ErrorText } from "../errors/ErrorText";
import { Panel, type PanelProps } from "../lines/panels/Panel";
import { spelled } from "../shared/characters";
import { goTo } from "../shell/navigation";
import classes from "./Glyphs.module.css";
import { DrawnText, useDrawing } from "./Specimen";
import { t } from "./strings";

/** The game's text is 30 pixels high, which would leave two words to a line here. */
const ZOOM = 0.6;

/** The current line in the game's bitmap font: its translation as it will be packed, or else its source. */
export default function LinePreview({ row, text }: PanelProps): ReactNode {
  const { ref, width } = useElementSize();
  const { drawing, error, busy } = useDrawing({
    font: null,
    text: text === "" ? row.source : text,
    state: text === "" ? { kind: "stock" } : { kind: "translated", recipe: null },
    wrap: width > 0 ? Math.floor(width / ZOOM) : null,
  });
  const missing = [...new Set(drawing?.gaps.map((gap) => gap.character))].join("");
  return (
    <Panel title={t("inGame")}>
      {error ? (
        <Text component="div" c="dimmed">
          <ErrorText error={error} />
        </Text>
      ) : (
        <div className={`${classes.night} ${classes.balloon}`} aria-busy={busy}>
          <div ref={ref}>{drawing && <DrawnText drawing={drawing} label={t("inGame")} zoom={ZOOM} />}</div>
        </div>
      )}
      {missing !== "" && (
        <Text size="xs" c="var(--sova-warning)" mt={6} lineClamp={3}>
          {t("gaps", { characters: spelled(missing) })}.{" "}
          <Anchor component="button" size="xs" onClick={() => goTo("fonts")}>
            {t("openFonts")} →
          </Anchor>
        </Text>
      )}
    </Panel>
  );
}
