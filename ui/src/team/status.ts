import { CloudAlert, CloudCheck, CloudUpload, RefreshCw } from "lucide-react";
import type { TeamFolder } from "../bindings";
import { useProject } from "../shell/navigation";
import { type Log, useLogs, useSync } from "./sync";

export type Status = "syncing" | "failed" | "unsent" | "synced";

export const LOOKS = {
  syncing: { Icon: RefreshCw, color: "var(--mantine-color-dimmed)" },
  failed: { Icon: CloudAlert, color: "var(--sova-error)" },
  unsent: { Icon: CloudUpload, color: "var(--sova-draft)" },
  synced: { Icon: CloudCheck, color: "var(--sova-approved)" },
};

export function useStatus({ unsent }: TeamFolder): Status {
  const { running, failure } = useSync();
  if (running) return "syncing";
  return failure !== null ? "failed" : unsent ? "unsent" : "synced";
}

export function useLog(): Log | undefined {
  const { folder } = useProject();
  return useLogs((logs) => logs[folder]);
}
