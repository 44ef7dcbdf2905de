import { Bot, CircleCheck, CircleDashed, CircleDot, Contrast } from "lucide-react";
import type { ReactNode } from "react";
import type { State } from "../bindings";
import { common } from "./strings";

// Each state has its own shape, so that colour is never the only sign.
export const STATE_ICONS = {
  untranslated: CircleDashed,
  machine: Bot,
  draft: Contrast,
  review: CircleDot,
  approved: CircleCheck,
};

export function StateIcon({ state, size = 15 }: { state: State; size?: number }): ReactNode {
  const Icon = STATE_ICONS[state];
  return <Icon size={size} style={{ color: `var(--sova-${state})` }} role="img" aria-label={common(state)} />;
}
