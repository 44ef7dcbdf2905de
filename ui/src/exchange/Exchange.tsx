import { Button } from "@mantine/core";
import { History, RefreshCw, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { t as publish } from "../publish/strings";
import { FileDrop } from "../shared/FileDrop";
import { useRead } from "../shared/queries";
import { Screen } from "../shared/Screen";
import { Loaded } from "../shared/States";
import { perform } from "../shell/actions";
import { goTo } from "../shell/navigation";
import { t as updates } from "../updates/strings";
import { ColumnPicker } from "./ColumnPicker";
import classes from "./Exchange.module.css";
import { ExportCard } from "./ExportCard";
import { ImportCard } from "./ImportCard";
import { previewImport, useImporting } from "./importing";
import { Preview } from "./Preview";
import { t } from "./strings";

export default function Exchange(): ReactNode {
  const pending = useImporting((importing) => importing.pending);
  const picking = useImporting((importing) => importing.picking);
  const options = useRead("exchangeOptions", []);
  if (picking !== null) return <ColumnPicker chosen={picking} />;
  if (pending !== null) return <Preview pending={pending} />;
  return (
    <Screen
      title={t("title")}
      description={t("description")}
      actions={
        <>
          <Button variant="default" leftSection={<History size={14} />} onClick={() => perform("backups")}>
            {updates("openBackups")}
          </Button>
          <Button variant="default" leftSection={<RefreshCw size={14} />} onClick={() => perform("updateProject")}>
            {updates("open")}
          </Button>
          <Button variant="default" leftSection={<Share2 size={14} />} onClick={() => goTo("publish")}>
            {publish("share")}
          </Button>
        </>
      }
    >
      <FileDrop hint={t("dropHint")} onDrop={(path) => previewImport(path)} />
      <Loaded query={options}>
        {({ exports, importExtensions, lines }) => (
          <div className={classes.cards}>
            <ImportCard extensions={importExtensions} />
            <ExportCard choices={exports} lines={lines} />
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
