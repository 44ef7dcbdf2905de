import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import type { Conflict, Row } from "../../bindings";
import { Sides } from "../../conflicts/Sides";
import { settle, settlement } from "../../conflicts/settling";
import { t } from "../../conflicts/strings";
import { WriteAnother } from "../../conflicts/ThirdText";
import { useRead } from "../../shared/queries";
import { flush, unsavedText } from "../../shared/saving";
import { goTo } from "../../shell/navigation";
import { commands } from "../../tauri";
import { editAfter, focusEditor } from "../editor/handle";
import { Panel } from "./Panel";
import classes from "./Panels.module.css";

/** Typing that is still being saved is about to be this copy's side, and the user has seen it. */
async function keep(row: Row, { sides, ...subject }: Conflict, place: number): Promise<void> {
  const isTyped = unsavedText(...row.repeats) !== undefined;
  const own = isTyped && (await flush()) ? (await commands.conflictAt(row.id))?.sides[0] : undefined;
  const seen = own ? [own, ...sides.slice(1)] : sides;
  await settle([settlement({ ...subject, sides: seen }, { side: seen[place]?.id ?? "" })], "line");
}

export function ConflictPanel({ row }: { row: Row }): ReactNode {
  const conflict = useRead("conflictAt", [row.id]).data;
  if (!conflict) return null;
  const all = (
    <Anchor component="button" size="xs" onClick={() => goTo("conflicts")}>
      {t("showAll")}
    </Anchor>
  );
  return (
    <div className={classes.conflict}>
      <Panel title={t("conflict")} actions={all}>
        <Sides
          conflict={conflict}
          label={t("keep")}
          onPick={(side) => editAfter(keep(row, conflict, conflict.sides.indexOf(side)))}
        />
        <WriteAnother conflict={conflict} onSettled={focusEditor} />
      </Panel>
    </div>
  );
}
