import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from "react";
import { type Pane, usePreferences } from "../shared/preferences";
import classes from "./Lines.module.css";
import { t } from "./strings";

const STEP = 16;

/** The way in which the edge moves as its pane grows. */
const GROWS = { files: 1, side: -1, editor: -1 };
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function resize(pane: Pane, size: number | undefined): void {
  usePreferences.setState(({ panes }) => ({ panes: { ...panes, [pane]: size } }));
}

/** The edge of the pane that it is in. The style sheet keeps the size within bounds. */
export function Sash({ pane }: { pane: Pane }): ReactNode {
  const size = usePreferences(({ panes }) => panes[pane]);
  const grabbed = useRef({ at: 0, size: 0 });
  const isFlat = pane === "editor";
  const along = (event: PointerEvent): number => (isFlat ? event.clientY : event.clientX);
  const measure = ({ parentElement }: Element): number => parentElement?.[isFlat ? "offsetHeight" : "offsetWidth"] ?? 0;

  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grabbed.current = { at: along(event), size: measure(event.currentTarget) };
  }
  function drag(event: PointerEvent): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    resize(pane, Math.max(1, grabbed.current.size + (along(event) - grabbed.current.at) * GROWS[pane]));
  }
  function handleKey({ key, currentTarget }: KeyboardEvent): void {
    const way = ARROWS[key];
    if (way) resize(pane, measure(currentTarget) + way * STEP * GROWS[pane]);
    else if (key === "Enter") resize(pane, undefined);
  }
  return (
    <hr
      tabIndex={0}
      className={classes.sash}
      data-pane={pane}
      aria-label={t(`${pane}Size`)}
      aria-orientation={isFlat ? "horizontal" : "vertical"}
      aria-valuenow={size}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={grab}
      onPointerMove={drag}
      onDoubleClick={() => resize(pane, undefined)}
      onKeyDown={handleKey}
    />
  );
}
