// The in-game previews at the top of the right side, in order. Each is loaded when it is first shown.

import type { ComponentType } from "react";
import { onDemand } from "../../shared/onDemand";
import type { PanelProps } from "./Panel";

// biome-ignore format: one preview a line reads as a table
export const previews: { id: string; game: string; view: ComponentType<PanelProps> }[] = [
  { id: "bubble", game: "missing", view: onDemand(() => import("../../boxes/BubblePanel")) },
  { id: "glyphs", game: "goodlife", view: onDemand(() => import("../../glyphs/LinePreview")) },
];
