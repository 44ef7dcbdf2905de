// Where the user was in each project on this machine, and what they had half written there.
import { resetLines, resumeAt, useLines } from "./store";

interface Place {
  line?: string;
  file?: string | null;
  scene?: string | null;
  drafts?: Record<string, string>;
}

let key: string | undefined;
let resuming: Place | undefined;

function stored(key: string): Place {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Starts the Lines screen afresh, for the project in `folder` or for none. */
export function enterLines(folder: string | undefined): void {
  key = undefined;
  resetLines();
  resuming = folder === undefined ? undefined : stored(`place ${folder}`);
  useLines.setState({ drafts: resuming?.drafts ?? {} });
  key = folder && `place ${folder}`;
}

/** Goes back to where the user left the project, if it has just been opened. */
export function resume(): Promise<void> | undefined {
  const { line, file, scene } = resuming ?? {};
  resuming = undefined;
  return line === undefined ? undefined : resumeAt(line, { file, scene });
}

useLines.subscribe(({ active, filter, drafts }, before) => {
  const isSame = active?.id === before.active?.id && filter === before.filter && drafts === before.drafts;
  if (key === undefined || isSame) return;
  const begun = Object.fromEntries(Object.entries(drafts).filter(([, text]) => text !== ""));
  const place: Place = { line: active?.id ?? stored(key).line, file: filter.file, scene: filter.scene, drafts: begun };
  localStorage.setItem(key, JSON.stringify(place));
});
