// A change to many lines applies to the selection or, with none, to all the listed lines.

import type { Action, Check, Query, Scope } from "../../bindings";
import { openDialog } from "../../shared/dialogs";
import { onDemand } from "../../shared/onDemand";
import { flush } from "../../shared/saving";
import { selectedIds } from "../selection";
import { useLines } from "../store";

const BulkDialog = onDemand(() => import("./BulkDialog"));
const ReplaceDialog = onDemand(() => import("./ReplaceDialog"));

async function scopeOf(listed: Query): Promise<Scope> {
  await flush();
  return useLines.getState().selected.size > 0 ? { lines: await selectedIds() } : { found: listed };
}

export async function openBulk(action: Action): Promise<void> {
  const scope = await scopeOf(useLines.getState().filter);
  await openDialog((close) => <BulkDialog action={action} scope={scope} close={close} />);
}

/** The search moves into the dialog, where it can be changed, so it no longer narrows the lines. */
export async function openReplace(): Promise<void> {
  const { search = {}, ...listed } = useLines.getState().filter;
  const scope = await scopeOf(listed);
  await openDialog((close) => <ReplaceDialog first={search} scope={scope} close={close} />);
}

/** The check that the list is filtered by, which is then the one to fix or dismiss. */
export function listedCheck(): Check | null {
  const { problem } = useLines.getState().filter;
  return (typeof problem === "object" && problem?.check) || null;
}
