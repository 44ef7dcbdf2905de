import { Button } from "@mantine/core";
import { CloudDownload } from "lucide-react";
import type { ReactNode } from "react";
import { focusEditor } from "../lines/editor/handle";
import { takeNewer, useLines } from "../lines/store";
import { t } from "./strings";
import classes from "./Team.module.css";

function take(): void {
  takeNewer();
  focusEditor();
}

/** Offers the text that a sync has brought for the line in the editor. */
export function Newer(): ReactNode {
  const newer = useLines((lines) => lines.newer);
  if (newer === null) return null;
  return (
    <div className={classes.newer} role="status" data-newer>
      <CloudDownload size={15} />
      <div>
        <p title={newer.translation ?? undefined}>
          {t(newer.translation ? "newerText" : "newerCleared")} <b>{newer.translation}</b>
        </p>
        <small>{t("newerHint")}</small>
      </div>
      <Button variant="default" size="compact-sm" flex="none" onClick={take}>
        {t("takeNewer")}
      </Button>
    </div>
  );
}
