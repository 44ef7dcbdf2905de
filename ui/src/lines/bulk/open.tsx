// A change to many lines applies to the selection or, with none, to all the listed lines.

import type { Action, Check, Scope } from "../../bindings";
import type { Extent } from "../../drafts/DraftDialog";
import { openDialog } from "../../shared/dialogs";
import { onDemand } from "../../shared/onDemand";
import { flush } from "../../shared/saving";
import { keysWaitFor } from "../../shared/typeAhead";
import { selectedIds } from "../selection";
import { useLines } from "../store";
import { runsOf } from "../windowing";

const BulkDialog = onDemand(() => import("./BulkDialog"));
const DraftDialog = onDemand(() => import("../../drafts/DraftDialog"));
const ReplaceDialog = onDemand(() => import("./ReplaceDialog"));

async function currentScope(): Promise<Scope> {
  await flush();
  const { selected, view } = useLines.getState();
  return selected.size > 0 ? { lines: await selectedIds() } : { listed: runsOf(view ?? []) };
}

export async function openBulk(action: Action): Promise<void> {
  const scope = await keysWaitFor(currentScope());
  await openDialog((close) => <BulkDialog action={action} scope={scope} close={close} />);
}

/** What was searched for is the first guess at what to replace. */
export async function openReplace(): Promise<void> {
  const scope = await keysWaitFor(currentScope());
  const { search = {} } = useLines.getState().filter;
  await openDialog((close) => <ReplaceDialog first={search} scope={scope} close={close} />);
}

export async function openDrafts(first: "line" | "listed"): Promise<void> {
  const listed = await keysWaitFor(currentScope());
  const { active, selected } = useLines.getState();
  const scopes: [Extent, Scope][] = [
    ["line", { lines: active === null ? [] : [active.id] }],
    [selected.size > 0 ? "selected" : "listed", listed],
    ["everything", { listed: [[0, 2 ** 32 - 1]] }],
  ];
  await openDialog((close) => <DraftDialog scopes={scopes} first={first === "line" ? 0 : 1} close={close} />);
}

/** The check that the list is filtered by, which is then the one to fix or dismiss. */
export function listedCheck(): Check | null {
  const { problem } = useLines.getState().filter;
  return (typeof problem === "object" && problem?.check) || null;
}
