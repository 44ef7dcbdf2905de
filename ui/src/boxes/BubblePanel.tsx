import type { ReactNode } from "react";
import { Panel, type PanelProps } from "../lines/panels/Panel";
import { useRead } from "../shared/queries";
import { Bubbles } from "./Bubbles";
import { t } from "./strings";

/** The preview beside the editor, for a line that has a box. */
export default function BubblePanel({ row, text }: PanelProps): ReactNode {
  const stock = useRead("bubble", [row.id, null, null], { keepPrevious: true });
  if (!stock.data) return null;
  return (
    <Panel title={t("preview")}>
      <Bubbles line={row.id} msgEnum={null} text={text === "" && row.translation !== "" ? null : text} />
    </Panel>
  );
}
