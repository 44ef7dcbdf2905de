import { Button } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useRead } from "../shared/queries";
import { useActions } from "../shell/actions";
import { t } from "./strings";
import { updateProject } from "./UpdateDialog";

/** Says, before a pack is refused for it, that the game is no longer the one that the project was made on. */
export function GameNotice(): ReactNode {
  const { data, refetch } = useRead("installed", [], { steady: true });
  useWindowEvent("focus", () => void refetch());
  useActions({ updateProject });
  if (data?.state !== "changed" && data?.state !== "patched") return null;
  return (
    <Button
      variant="light"
      color="yellow"
      size="compact-xs"
      flex="none"
      leftSection={<TriangleAlert size={13} />}
      onClick={updateProject}
    >
      {t(data.state)}
    </Button>
  );
}
