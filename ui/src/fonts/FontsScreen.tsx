// Every font of the game, of whatever kind, and what a pack will do to each.

import { Badge, Switch, Tooltip } from "@mantine/core";
import { Type } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useScan } from "../assets/scan";
import type { FontEntry, FontOverview } from "../bindings";
import { Workshop } from "../glyphs/Workshop";
import list from "../shared/list.module.css";
import { useRead } from "../shared/queries";
import { Screen } from "../shared/Screen";
import { Empty, Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { FontPane, usage } from "./FontPane";
import classes from "./Fonts.module.css";
import { t } from "./strings";

export default function FontsScreen(): ReactNode {
  const overview = useRead("fontOverview", []);
  useScan(overview.data?.complete === false);
  return <Loaded query={overview}>{(overview) => <Fonts overview={overview} />}</Loaded>;
}

function Fonts({ overview }: { overview: FontOverview }): ReactNode {
  const { fonts, fit } = overview;
  const [chosen, choose] = useState<string>();
  const [typed, setTyped] = useState("");
  const [advanced, setAdvanced] = useState(false);
  const [inWorkshop, setInWorkshop] = useState(false);
  const font = fonts.find(({ id }) => id === chosen) ?? fonts[0];
  if (font && inWorkshop) return <Workshop font={font.name} onBack={() => setInWorkshop(false)} />;

  const actions = (
    <Tooltip label={t("fitHint")} refProp="rootRef" multiline maw={280}>
      <Switch
        label={t("fit")}
        fw={500}
        checked={fit.on}
        onChange={({ currentTarget: { checked } }) => change(() => commands.setFontFit({ on: checked }))}
      />
    </Tooltip>
  );
  return (
    <Screen title={t("title")} description={t(fit.on ? "description" : "descriptionOff")} actions={actions} panes>
      {font ? (
        <>
          <nav className={classes.list} aria-label={t("title")}>
            {fonts.map((each) => (
              <button
                key={each.id}
                type="button"
                className={list.choice}
                aria-current={each === font}
                title={each.address}
                onClick={() => choose(each.id)}
              >
                <strong>{each.name}</strong>
                <small>
                  <span className={classes.usage}>{usage(each)}</span>
                  <Standing font={each} />
                </small>
              </button>
            ))}
          </nav>
          <FontPane
            key={font.id}
            {...{ overview, font, typed, setTyped, advanced, setAdvanced }}
            onWorkshop={() => setInWorkshop(true)}
          />
        </>
      ) : (
        <Empty icon={Type} title={t("noFonts")} />
      )}
    </Screen>
  );
}

function Standing({ font: { missing, added, replacement } }: { font: FontEntry }): ReactNode {
  if (missing !== "") {
    return (
      <Badge size="sm" flex="none" color="yellow" c="var(--sova-warning)">
        {t("lacks", { count: [...missing].length })}
      </Badge>
    );
  }
  if (added === "" && replacement === null) return null;
  return (
    <Badge size="sm" flex="none" color="teal">
      {replacement ? t("replaced") : `+${[...added].length}`}
    </Badge>
  );
}
