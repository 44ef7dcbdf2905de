// The ways into a project.
import type { FoundGame, ProjectInfo } from "../bindings";
import { openDialog } from "../shared/dialogs";
import { runTask } from "../shared/tasks";
import { enter } from "../shell/session";
import { tellWhatWasFound } from "../sources/switching";
import { commands } from "../tauri";
import { ExistingProjects } from "./ExistingProjects";
import { NewProject } from "./NewProject";
import { t } from "./strings";

function entered(project: ProjectInfo | undefined): void {
  if (project !== undefined) enter(project);
}

export async function openProject(folder: string): Promise<void> {
  entered(await runTask(t("opening"), () => commands.openProject(folder)));
}

export async function openSample(game: string): Promise<void> {
  entered(await runTask(t("opening"), (progress) => commands.openSample(game, progress)));
}

/** Offers the projects that a game already has, and then a new one. */
export async function startProject(game: FoundGame): Promise<void> {
  if (game.existing.length > 0) {
    const chosen = await openDialog<string | null>((close) => <ExistingProjects game={game} close={close} />);
    if (chosen === undefined) return;
    if (chosen !== null) return openProject(chosen);
  }
  const project = await openDialog<ProjectInfo>((close) => <NewProject game={game} close={close} />);
  entered(project);
  if (project && game.anyLanguage) await tellWhatWasFound();
}

/** Opens a project's folder, or offers a new project for a game's. */
export async function openFolder(folder: string): Promise<void> {
  const game = await commands.identifyFolder(folder);
  await (game === null ? openProject(folder) : startProject(game));
}
