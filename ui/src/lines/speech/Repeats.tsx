import { Badge, Tooltip } from "@mantine/core";
import { Link, Unlink } from "lucide-react";
import type { ReactNode } from "react";
import type { Row } from "../../bindings";
import { IconButton } from "../../shared/IconButton";
import { change } from "../../shared/saving";
import { commands } from "../../tauri";
import { t } from "./strings";

/** How many lines share this one's translation, and the way in and out of that. */
export function Repeats({ row: { id, repeats, linkable } }: { row: Row }): ReactNode {
  if (repeats.length < 2 && !linkable) return null;
  return (
    <>
      {!linkable && (
        <Tooltip label={t("linked", { count: repeats.length })}>
          <Badge color="gray" flex="none">
            ×{repeats.length}
          </Badge>
        </Tooltip>
      )}
      <IconButton
        icon={linkable ? Link : Unlink}
        label={t(linkable ? "link" : "unlink")}
        size="sm"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => void change(() => commands.setLinked(id, linkable))}
      />
    </>
  );
}
