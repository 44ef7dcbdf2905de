// The in-game previews at the top of the right side, in order. Each is loaded when it is first shown.

import type { ComponentType } from "react";
import type { ProjectFeature } from "../../bindings";
import { onDemand } from "../../shared/onDemand";
import type { PanelProps } from "./Panel";

// biome-ignore format: one preview a line reads as a table
export const previews: { id: string; needs: ProjectFeature; view: ComponentType<PanelProps> }[] = [
  { id: "bubble", needs: "boxes", view: onDemand(() => import("../../boxes/BubblePanel")) },
  { id: "label", needs: "labels", view: onDemand(() => import("../../labels/LabelPanel")) },
  { id: "font", needs: "plainText", view: onDemand(() => import("../../fonts/LinePreview")) },
];
