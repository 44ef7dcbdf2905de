import { Button, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useRead } from "../shared/queries";
import { perform, useActions } from "../shell/actions";
import { showBackups } from "./Backups";
import { t } from "./strings";
import { updateProject } from "./UpdateDialog";

/** Says, before a pack is refused for it, that the project needs an update. */
export function GameNotice(): ReactNode {
  const { data: installed, refetch } = useRead("installed", [], { steady: true });
  const project = useRead("projectInfo", [], { steady: true }).data;
  useWindowEvent("focus", () => void refetch());
  useActions({ updateProject, backups: showBackups });
  const game = (installed?.state === "changed" || installed?.state === "patched") && installed.state;
  const notice = project?.inFragments ? "join" : game || (project?.otherBuild && "otherBuild");
  if (!notice) return null;
  return (
    <Button
      variant="light"
      color="yellow"
      c="light-dark(var(--sova-warning), var(--button-color))"
      size="compact-xs"
      flex="0 1 auto"
      miw={28}
      title={t(notice)}
      aria-label={t(notice)}
      onClick={() => perform("updateProject")}
    >
      <TriangleAlert size={13} style={{ flex: "none" }} />
      <Text span inherit truncate lh="normal" ml={6} visibleFrom="lg">
        {t(notice)}
      </Text>
    </Button>
  );
}
