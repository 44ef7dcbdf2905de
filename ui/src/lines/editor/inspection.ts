import { useEffect } from "react";
import { create } from "zustand";
import type { Typed } from "../../bindings";
import { showError } from "../../errors/toast";
import { useChanges } from "../../shared/queries";
import { commands } from "../../tauri";
import { useLines } from "../store";

export interface Inspected extends Typed {
  id: string;
  text: string;
}

const useLatest = create<{ latest: Inspected | undefined }>(() => ({ latest: undefined }));
let state: "idle" | "asking" | "askAgain" = "idle";

/** One question at a time: keystrokes that come while Rust is answering share the next one. */
async function inspect(): Promise<void> {
  const { active, text } = useLines.getState();
  if (state !== "idle") state = "askAgain";
  if (state !== "idle" || active === null) return;
  state = "asking";
  await commands
    .inspect(active.id, text)
    .then((found) => useLatest.setState({ latest: { ...found, id: active.id, text } }), showError);
  const again = state !== "asking";
  state = "idle";
  if (again) await inspect();
}

/** The size, tags and problems of the editor's text, as of a moment ago. */
export function useInspection(id: string): Inspected | undefined {
  useEffect(() => {
    void inspect();
    const stops = [
      useLines.subscribe(
        (now, before) => (now.text !== before.text || now.active?.id !== before.active?.id) && inspect(),
      ),
      useChanges.subscribe(inspect),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return useLatest(({ latest }) => (latest?.id === id ? latest : undefined));
}
