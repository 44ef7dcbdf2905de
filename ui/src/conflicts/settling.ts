import type { Conflict, ConflictChoice, Settlement } from "../bindings";
import { notify } from "../shared/notify";
import { type Reach, refreshed } from "../shared/queries";
import { change } from "../shared/saving";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { t } from "./strings";

export function settlement({ sides }: Conflict, choice: ConflictChoice): Settlement {
  return { sides: sides.map(({ id }) => id), choice };
}

/** Says whether it did. With the reach "line", the Lines screen stays on the line. */
export async function settle(settlements: Settlement[], reach: Reach): Promise<boolean> {
  const made = await change(() => commands.settle(settlements), reach);
  if (made === null) notify(t("settledAlready"));
  else if (made !== undefined) notifyUndoable(t("settled", { count: settlements.length }), made);
  await refreshed();
  return Boolean(made);
}
