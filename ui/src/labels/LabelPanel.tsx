import { Group, Text } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { Shrink, Undo2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { LabelPreview, LabelReport } from "../bindings";
import { Panel, type PanelProps } from "../lines/panels/Panel";
import { pictureSize, splitHead } from "../shared/bytes";
import { IconButton } from "../shared/IconButton";
import { PixelCanvas } from "../shared/PixelCanvas";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import classes from "./Labels.module.css";
import { Measure } from "./Measure";
import { t } from "./strings";

const DIMENSIONS = ["size", "width", "height"] as const;
/** The most room that the picture takes, and the largest that its letters get. */
const HEIGHT = 110;
const EM = 24;

function Drawing({ frame, picture }: { frame: LabelPreview["frame"]; picture: ArrayBuffer }): ReactNode {
  const [left, top, width, height] = frame.map((length) => length / devicePixelRatio);
  const size = pictureSize(picture);
  return (
    <div className={classes.drawing}>
      <div className={classes.frame} style={{ left, top, width, height }} />
      <PixelCanvas picture={picture} label={t("title")} style={{ width: size.width / devicePixelRatio }} />
    </div>
  );
}

function Verdict({ report: { misfit, isJudged, isFitted } }: { report: LabelReport }): ReactNode {
  if (!isJudged) return null;
  return (
    <Text size="xs" c={misfit ? "var(--sova-warning)" : "dimmed"} mr={4} data-verdict>
      {t(misfit ?? (isFitted ? "fitted" : "fits"))}
    </Text>
  );
}

function Label({ row, text }: PanelProps): ReactNode {
  const { ref, width } = useElementSize();
  const pixels = (length: number): number => Math.floor(length * devicePixelRatio);
  const { data, isFetching } = useRead(
    "drawLabel",
    [row.id, text || null, [pixels(width), pixels(HEIGHT)], pixels(EM)],
    {
      enabled: width > 0,
      keepPrevious: true,
    },
  );
  const [preview, picture] = useMemo(() => (data?.byteLength ? splitHead<LabelPreview>(data) : []), [data]);
  const report = preview?.report;
  const note = report && (report.font === null ? "noFont" : (report.doubt ?? (report.isJudged ? null : "unjudged")));
  const actions = preview && (
    <Group gap={2} wrap="nowrap" flex="none">
      <Verdict report={preview.report} />
      {DIMENSIONS.some((it) => preview.report[it].byHand) && (
        <IconButton
          icon={Undo2}
          size={24}
          label={t("release")}
          onClick={() =>
            change(() =>
              commands.setLabel(
                preview.report.label,
                DIMENSIONS.map((it) => [it, null]),
              ),
            )
          }
        />
      )}
      <IconButton
        icon={Shrink}
        size={24}
        label={t("fitOn")}
        pressed={preview.isFitOn}
        onClick={() => change(() => commands.setLabelFit(!preview.isFitOn))}
      />
    </Group>
  );
  return (
    <Panel title={t("title")} actions={actions}>
      <div className={classes.stage} aria-busy={isFetching} title={report?.font ?? undefined}>
        <div ref={ref}>{preview && picture && <Drawing frame={preview.frame} picture={picture} />}</div>
      </div>
      {report && (
        <div key={report.label} className={classes.measures}>
          {DIMENSIONS.map((dimension) => (
            <Measure key={dimension} report={report} dimension={dimension} />
          ))}
        </div>
      )}
      {note && (
        <Text size="xs" c="dimmed" mt={6}>
          {t(note)}
        </Text>
      )}
    </Panel>
  );
}

/** The current line in its own rectangle, font and size, as a pack will leave them. */
export default function LabelPanel(props: PanelProps): ReactNode {
  return useRead("isInLabel", [props.row.id], { keepPrevious: true, steady: true }).data && <Label {...props} />;
}
