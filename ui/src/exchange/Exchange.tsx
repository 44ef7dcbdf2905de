import type { ReactNode } from "react";
import { FileDrop } from "../shared/FileDrop";
import { useRead } from "../shared/queries";
import { Screen } from "../shared/Screen";
import { Loaded } from "../shared/States";
import classes from "./Exchange.module.css";
import { ExportCard } from "./ExportCard";
import { ImportCard } from "./ImportCard";
import { previewImport, useImporting } from "./importing";
import { Preview } from "./Preview";
import { t } from "./strings";

export default function Exchange(): ReactNode {
  const pending = useImporting((importing) => importing.pending);
  const options = useRead("exchangeOptions", []);
  if (pending !== null) return <Preview pending={pending} />;
  return (
    <Screen title={t("title")} description={t("description")}>
      <FileDrop hint={t("dropHint")} onDrop={previewImport} />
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
