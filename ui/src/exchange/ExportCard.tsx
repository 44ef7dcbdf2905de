import { Button, Card, Radio, SegmentedControl, Text, Title } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { ExchangeFormat, ExportChoice, ProjectInfo, Query } from "../bindings";
import { useLines } from "../lines/store";
import { notify } from "../shared/notify";
import { fileName } from "../shared/paths";
import { useRead } from "../shared/queries";
import { runTask } from "../shared/tasks";
import { useProject } from "../shell/navigation";
import { commands } from "../tauri";
import classes from "./Exchange.module.css";
import { formats, t } from "./strings";

const NAMED_LINES = 5;

function suggestedName({ format, extension, name }: ExportChoice, project: ProjectInfo): string {
  if (name !== null) return name;
  return `${project.name}${format === "glossary" ? ` ${formats("glossary").toLowerCase()}` : ""}.${extension}`;
}

async function exportAs(choice: ExportChoice, project: ProjectInfo, filter: Query | null): Promise<void> {
  const path = await (choice.extension === null
    ? commands.pickPath(t("emptyFolder"), { kind: "folder" })
    : commands.pickPath(t("export"), {
        kind: "save",
        name: suggestedName(choice, project),
        extensions: [choice.extension],
      }));
  if (path === null) return;
  const done = await runTask(t("exporting"), (progress) => commands.exportFile(path, choice.format, filter, progress));
  if (done === undefined) return;
  const saved = t("exported", { name: fileName(path), number: done.rows });
  const lines = [...done.leftOut.slice(0, NAMED_LINES), ...(done.leftOut.length > NAMED_LINES ? ["…"] : [])].join(", ");
  if (lines === "") notify(saved);
  else notify(t("leftOut", { number: done.leftOut.length, lines }), { title: saved, warning: true });
}

export function ExportCard({ choices, lines }: { choices: ExportChoice[]; lines: number }): ReactNode {
  const project = useProject();
  const [format, setFormat] = useState<ExchangeFormat>("xlsx");
  const [wantsFilter, setWantsFilter] = useState(false);
  const filter = useLines((state) => state.filter);
  const found = useRead("countLines", [filter]).data ?? 0;
  const choice = choices.find((it) => it.format === format);
  const isNarrowed = found !== useRead("countLines", [{}]).data;
  const canFilter = choice?.takesFilter === true && isNarrowed && found > 0;
  const filtered = wantsFilter && canFilter;
  return (
    <Card component="section" className={classes.card}>
      <Title order={2}>{t("export")}</Title>
      <div role="radiogroup" aria-label={t("format")} className={classes.formats}>
        {choices.map(({ format: it }) => (
          <label key={it} className={classes.option} htmlFor={`format-${it}`}>
            <Radio id={`format-${it}`} name="format" size="xs" checked={it === format} onChange={() => setFormat(it)} />
            <div>
              <Text fw={500}>{formats(it)}</Text>
              <Text size="xs" c="dimmed">
                {formats(`${it}Hint`)}
              </Text>
            </div>
          </label>
        ))}
      </div>
      <div className={classes.footer}>
        <SegmentedControl
          size="xs"
          aria-label={t("scope")}
          value={filtered ? "filter" : "all"}
          onChange={(scope) => setWantsFilter(scope === "filter")}
          data={[
            { value: "all", label: t("wholeProject", { number: lines }) },
            {
              value: "filter",
              label: isNarrowed ? t("currentFilter", { number: found }) : t("noFilter"),
              disabled: !canFilter,
            },
          ]}
        />
        <Button
          variant="light"
          flex="none"
          onClick={() => choice && exportAs(choice, project, filtered ? filter : null)}
        >
          {t("exportTo")}
        </Button>
      </div>
    </Card>
  );
}
