import { change } from "../shared/saving";
import { commands } from "../tauri";

/** The one-click fix for a line that does not fit. */
export async function fitLine(line: string): Promise<void> {
  await change(() => commands.fitLine(line), "line");
}
