import type { ReactNode } from "react";
import type { Tally } from "../bindings";
import classes from "./ProgressBar.module.css";

/** Approved, in review and draft, side by side. The figures beside it carry the meaning for a screen reader. */
export function ProgressBar({ tally: { total, translated, review, approved } }: { tally: Tally }): ReactNode {
  const parts = { approved, review, draft: translated - review - approved };
  return (
    <div className={classes.bar} aria-hidden>
      {Object.entries(parts).map(
        ([state, count]) =>
          count > 0 && (
            <div key={state} style={{ width: `${(100 * count) / total}%`, background: `var(--sova-${state})` }} />
          ),
      )}
    </div>
  );
}
