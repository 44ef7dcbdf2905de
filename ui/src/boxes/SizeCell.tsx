// One slot of one box: its current size in two fields, over its stock size.
import { getDefaultZIndex, Popover } from "@mantine/core";
import { Undo2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { BoxCell, BoxRow, BoxSide, SlotSizes } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { IconButton } from "../shared/IconButton";
import { change } from "../shared/saving";
import { useStoredNumber } from "../shared/storedField";
import { onKeys } from "../shell/chords";
import { commands } from "../tauri";
import classes from "./Boxes.module.css";
import { sizeText, t } from "./strings";

function Side({ cell, side, sizes }: { cell: BoxCell; side: BoxSide; sizes: SlotSizes }): ReactNode {
  const { text, refusal, type, finish, cancel } = useStoredNumber({
    field: `box ${JSON.stringify(cell)} ${side}`,
    stored: sizes.current[side],
    save: (text) => commands.setBoxSide(cell, side, text),
  });
  const refusalId = useId();
  const refused = refusal !== undefined;
  const field = (
    <input
      className={classes.side}
      inputMode="decimal"
      aria-label={t(side, { box: String(cell.msgEnum), slot: cell.slot })}
      aria-invalid={refused}
      aria-errormessage={refused ? refusalId : undefined}
      data-hand={sizes.hand[side] !== null || undefined}
      value={text}
      onChange={(event) => type(event.currentTarget.value)}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={finish}
      onKeyDown={onKeys({ Enter: finish, Escape: cancel })}
    />
  );
  return (
    <span className={classes.anchor}>
      {field}
      {refused && (
        <Popover opened withArrow withRoles={false} shadow="md" position="bottom" zIndex={getDefaultZIndex("app")}>
          <Popover.Target>
            <span className={classes.target} />
          </Popover.Target>
          <Popover.Dropdown id={refusalId} role="alert" px="xs" py={6} c="var(--sova-error)">
            <ErrorText error={refusal} />
          </Popover.Dropdown>
        </Popover>
      )}
    </span>
  );
}

export function SizeCell({ row, slot }: { row: BoxRow; slot: number }): ReactNode {
  const sizes = row.slots[slot];
  if (sizes === undefined) return null;
  const cell = { line: row.line, msgEnum: row.msgEnum, slot };
  return (
    <>
      <div className={classes.sides}>
        <Side cell={cell} side="width" sizes={sizes} />
        <span className={classes.quiet}>×</span>
        <Side cell={cell} side="height" sizes={sizes} />
        {(sizes.hand.width ?? sizes.hand.height) !== null && (
          <IconButton
            icon={Undo2}
            size={20}
            label={t("release")}
            onClick={() => change(() => commands.releaseBox(cell))}
          />
        )}
      </div>
      <div className={classes.note}>{t("stockSize", { size: sizeText(sizes.stock) })}</div>
    </>
  );
}
