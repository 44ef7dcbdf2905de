import type { Change } from "../bindings";
import { resetLines, useLines } from "../lines/store";
import { refresh } from "../shared/queries";
import { useNavigation } from "../shell/navigation";
import { commands } from "../tauri";

/** Whether making, undoing or redoing this may put the project on another build of the game. */
export function movesBuild(made: Change | null): boolean {
  return made?.kind === "update" || made?.kind === "restore";
}

/**
 * Makes the window follow the project to another build, where lines have other places. Call it inside the `change`
 * that moved it, so that nothing reads by the old places.
 */
export async function followBuild(): Promise<void> {
  const { active, drafts } = useLines.getState();
  const [project, row] = await Promise.all([
    commands.projectInfo(),
    active && commands.row(active.id).catch(() => null),
  ]);
  resetLines();
  useLines.setState({ drafts });
  useNavigation.setState({ project, request: row && { row: row.id } });
  refresh();
}
