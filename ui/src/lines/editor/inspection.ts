import { replaceEqualDeep } from "@tanstack/react-query";
import { useEffect } from "react";
import { create } from "zustand";
import type { TermUse, Typed } from "../../bindings";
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
    .then(
      (found) =>
        useLatest.setState(({ latest }) => ({ latest: replaceEqualDeep(latest, { ...found, id: active.id, text }) })),
      showError,
    );
  const again = state !== "asking";
  state = "idle";
  if (again) await inspect();
}

/** Keeps the editor's text inspected while mounted. */
export function useInspector(): void {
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
}

/** The terms in a line's source. They rarely change as the user types, and neither does this value. */
export function useTerms(id: string): TermUse[] | undefined {
  return useLatest(({ latest }) => (latest?.id === id ? latest.terms : undefined));
}

/** The size, tags and problems of the editor's text, as of a moment ago. */
export function useInspection(id: string): Inspected | undefined {
  return useLatest(({ latest }) => (latest?.id === id ? latest : undefined));
}
