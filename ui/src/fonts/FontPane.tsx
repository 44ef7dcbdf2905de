// One font: a line of the translation before and after, what is added, and what still cannot draw.

import { Group, Text, TextInput, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Actions } from "../assets/Actions";
import type { FontEntry, FontOverview } from "../bindings";
import { WrappedSpecimen } from "../glyphs/Specimen";
import { openDialog } from "../shared/dialogs";
import { useRead } from "../shared/queries";
import { Loaded } from "../shared/States";
import { commands } from "../tauri";
import { Advanced } from "./Advanced";
import classes from "./Fonts.module.css";
import { Outcome } from "./Outcome";
import { ReplaceFont } from "./ReplaceFont";
import { t } from "./strings";

const SPECIMEN_SIZE = 30;

export function usage({ role, lines, feeds }: FontEntry): string {
  if (role) return t(role);
  if (lines > 0) return t("lines", { count: lines });
  return feeds.length > 0 ? t("feeds", { names: feeds.join(", ") }) : t("unused");
}

interface FontPaneProps {
  overview: FontOverview;
  font: FontEntry;
  typed: string;
  setTyped: (text: string) => void;
  advanced: boolean;
  setAdvanced: (open: boolean) => void;
  onWorkshop: () => void;
}

export function FontPane({ overview, font, typed, setTyped, ...advanced }: FontPaneProps): ReactNode {
  const { id, name, kind, stock, replacement } = font;
  const report = useRead("fontReport", [id]);
  const text = typed.trim() === "" ? (report.data?.example ?? "") : typed;
  const request = { font: id, text, size: SPECIMEN_SIZE };
  return (
    <section className={classes.font} aria-label={name}>
      <Group justify="space-between" wrap="nowrap">
        <div className={classes.heading}>
          <Title order={2}>{name}</Title>
          <Text c="dimmed">{replacement ? t("replacedBy", { name: replacement.name }) : t(kind)}</Text>
        </div>
        {kind === "outline" && (
          <Actions
            name={name}
            replaced={replacement !== null}
            extension={(edition) => (edition === "stock" ? stock : replacement)?.extension ?? "ttf"}
            replace={(path) => openDialog((close) => <ReplaceFont {...{ font, text, close }} dropped={path} />)}
            revert={() => commands.revertFont(id)}
            save={(edition, path) => commands.exportFont(id, edition, path)}
          />
        )}
      </Group>
      <Loaded query={report}>
        {(report) => (
          <>
            <div>
              <div className={classes.compare}>
                <span>{t("before")}</span>
                <WrappedSpecimen label={t("before")} request={{ ...request, state: { kind: "stock" } }} />
                <span>{t("after")}</span>
                <WrappedSpecimen
                  label={t("after")}
                  request={{ ...request, state: { kind: "translated", recipe: null } }}
                />
              </div>
              <TextInput
                mt={6}
                aria-label={t("tryText")}
                placeholder={t("tryText")}
                spellCheck={false}
                value={typed}
                onChange={(event) => setTyped(event.currentTarget.value)}
              />
            </div>
            <Outcome {...{ overview, font, report }} />
          </>
        )}
      </Loaded>
      <Advanced {...{ overview, font }} {...advanced} />
    </section>
  );
}
