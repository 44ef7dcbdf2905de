// One slot of one box: its current size in two fields, over its stock size.
import { getDefaultZIndex, Popover } from "@mantine/core";
import { Undo2 } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import type { BoxCell, BoxRow, BoxSide, SlotSizes } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { isFailure } from "../errors/explain";
import { IconButton } from "../shared/IconButton";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import classes from "./Boxes.module.css";
import { sizeText, t } from "./strings";

function Side({ cell, side, sizes }: { cell: BoxCell; side: BoxSide; sizes: SlotSizes }): ReactNode {
  const value = String(sizes.current[side]);
  // What is typed stands until the stored value moves on, so that the old one never flashes back.
  const [draft, setDraft] = useState<{ text: string; over: string; refusal?: unknown; sent?: true }>();
  if (draft?.sent && draft.over !== value) setDraft(undefined);
  const refusalId = useId();

  async function commit(): Promise<void> {
    if (draft === undefined || draft.sent) return;
    if (draft.text === value) return setDraft(undefined);
    setDraft({ ...draft, sent: true });
    await change(() =>
      commands.setBoxSide(cell, side, draft.text).catch((error: unknown) => {
        setDraft({ ...draft, refusal: isFailure(error, "badLength") ? error : undefined });
        if (!isFailure(error, "badLength")) throw error;
      }),
    );
  }

  function handleKey({ key }: KeyboardEvent): void {
    if (key === "Enter") void commit();
    if (key === "Escape") setDraft(undefined);
  }

  const refused = draft?.refusal !== undefined;
  const field = (
    <input
      className={classes.side}
      inputMode="decimal"
      aria-label={t(side, { box: String(cell.msgEnum), slot: cell.slot })}
      aria-invalid={refused}
      aria-errormessage={refused ? refusalId : undefined}
      data-hand={sizes.hand[side] !== null || undefined}
      value={draft?.text ?? value}
      onChange={(event) => setDraft({ text: event.currentTarget.value, over: value })}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={commit}
      onKeyDown={handleKey}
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
            <ErrorText error={draft.refusal} />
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
