import { Anchor, Text } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import type { ReactNode } from "react";
import { ErrorText } from "../errors/ErrorText";
import classes from "../glyphs/Glyphs.module.css";
import { DrawnText, useDrawing } from "../glyphs/Specimen";
import { Panel, type PanelProps } from "../lines/panels/Panel";
import { spelled } from "../shared/characters";
import { useRead } from "../shared/queries";
import { goTo } from "../shell/navigation";
import { t } from "./strings";

const SIZE = 18;

function InFont({ row, text }: PanelProps): ReactNode {
  const { ref, width } = useElementSize();
  const { drawing, error, busy } = useDrawing({
    line: row.id,
    size: SIZE,
    text: text === "" ? row.source : text,
    state: text === "" ? { kind: "stock" } : { kind: "translated", recipe: null },
    wrap: width > 0 ? Math.floor(width) : null,
  });
  const missing = [...new Set(drawing?.gaps.map((gap) => gap.character))].join("");
  // The game draws this line in a font of the system.
  if (drawing?.width === 0) return null;
  return (
    <Panel title={t("inGame")}>
      {error ? (
        <Text component="div" c="dimmed">
          <ErrorText error={error} />
        </Text>
      ) : (
        <div className={`${classes.night} ${classes.balloon}`} aria-busy={busy}>
          <div ref={ref}>{drawing && <DrawnText drawing={drawing} label={t("inGame")} />}</div>
        </div>
      )}
      {missing !== "" && (
        <Text size="xs" c="var(--sova-warning)" mt={6} lineClamp={3}>
          {t("gaps", { characters: spelled(missing) })}.{" "}
          <Anchor component="button" size="xs" onClick={() => goTo("fonts")}>
            {t("title")} →
          </Anchor>
        </Text>
      )}
    </Panel>
  );
}

/** The current line in its font: its translation as it will be packed, or else its source. A label has its own panel. */
export default function LinePreview(props: PanelProps): ReactNode {
  const isInLabel = useRead("isInLabel", [props.row.id], { keepPrevious: true, steady: true }).data;
  return isInLabel === false && <InFont {...props} />;
}
