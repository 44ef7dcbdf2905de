import { Button, SegmentedControl } from "@mantine/core";
import { FileDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useScan } from "../assets/scan";
import { language } from "../shared/i18n";
import { notify } from "../shared/notify";
import { useRead } from "../shared/queries";
import { Screen } from "../shared/Screen";
import { Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { useProject } from "../shell/navigation";
import { commands } from "../tauri";
import classes from "./Dashboard.module.css";
import { OverTime } from "./OverTime";
import { Pictures } from "./Pictures";
import type { Unit } from "./parts";
import { FontCoverage, Problems } from "./Quality";
import { Summary } from "./Summary";
import { t } from "./strings";
import { Assignments, Authors, Files } from "./Tables";

async function saveReport(name: string): Promise<void> {
  const picker = { kind: "save" as const, name: `${name}.html`, extensions: ["html"] };
  const file = await commands.pickPath(t("reportTitle"), picker);
  if (file === null) return;
  if ((await change(() => commands.writeReport(file, language()))) !== undefined) notify(t("reportSaved", { file }));
}

export default function Dashboard(): ReactNode {
  const { name, features } = useProject();
  // Labels and pictures count towards progress, and are known only once the game has been scanned.
  const scanned = useScan() === "done";
  const figures = useRead("figures", []);
  const [unit, setUnit] = useState<Unit>("lines");
  const actions = (
    <>
      <SegmentedControl<Unit>
        size="xs"
        aria-label={t("unit")}
        value={unit}
        onChange={setUnit}
        data={(["lines", "words"] as const).map((value) => ({ value, label: t(value) }))}
      />
      <Button variant="default" leftSection={<FileDown size={14} />} onClick={() => saveReport(name)}>
        {t("report")}
      </Button>
    </>
  );
  return (
    <Screen title={t("title")} description={t("description")} actions={actions}>
      <Loaded query={figures}>
        {(figures) => (
          <div className={classes.grid}>
            <Summary figures={figures} unit={unit} />
            <Assignments />
            <OverTime days={figures.days} unit={unit} />
            <Problems problems={figures.problems} />
            <Authors authors={figures.authors} unit={unit} />
            <FontCoverage font={figures.font} />
            {scanned && features.includes("pictures") && <Pictures />}
            <Files files={figures.files} unit={unit} />
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
