import { Button, SegmentedControl, Switch, VisuallyHidden } from "@mantine/core";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { SourceRow } from "../bindings";
import { formatNumber } from "../shared/i18n";
import { LongTable } from "../shared/LongTable";
import { Column, Filters } from "../shared/Screen";
import { SearchField } from "../shared/SearchField";
import { Empty } from "../shared/States";
import { common } from "../shared/strings";
import { Details } from "./Details";
import { Flag, ShortName, Stacked, summaryOf } from "./parts";
import classes from "./Sources.module.css";
import { t } from "./strings";
import { type Shown, turn, useSourcesView } from "./switching";

function cells(source: SourceRow): ReactNode[] {
  const { name, on, switchable, samples, flagged, count } = source;
  return [
    <div key="on" className={classes.switch}>
      <Switch size="xs" aria-label={name} checked={on} disabled={!switchable} onChange={() => turn([source], !on)} />
    </div>,
    <Stacked key="name" below={summaryOf(source)}>
      <div className={on ? classes.on : undefined}>
        <ShortName name={name} />
      </div>
    </Stacked>,
    <div key="samples" className={classes.samples}>
      {samples.join("  ·  ")}
    </div>,
    <div key="count" className={classes.count}>
      {flagged > 0 && <Flag label={t("flaggedCount", { count: flagged })} />}
      {formatNumber(count)}
    </div>,
  ];
}

export function List({ sources, own }: { sources: SourceRow[]; own: number }): ReactNode {
  const { name, shown, chosen } = useSourcesView();
  const named = sources.filter((source) => source.name.toLowerCase().includes(name.trim().toLowerCase()));
  const groups = { all: named, on: named.filter(({ on }) => on), off: named.filter(({ on }) => !on) };
  const rows = groups[shown];
  const current = rows.find((source) => source.name === chosen) ?? rows[0];
  // Only a filtered list can be turned as a whole: all that is off includes every key.
  const switchable = name.trim() === "" ? [] : rows.filter((source) => source.switchable);
  const turnOn = switchable.some(({ on }) => !on);
  const toTurn = switchable.filter(({ on }) => on !== turnOn);
  return (
    <>
      <Column>
        <Filters>
          <SegmentedControl<Shown>
            size="xs"
            flex="none"
            aria-label={common("show")}
            value={shown}
            onChange={(shown) => useSourcesView.setState({ shown })}
            data={(["all", "on", "off"] as const).map((value) => ({
              value,
              label: `${t(value)} ${formatNumber(groups[value].length)}`,
            }))}
          />
          <SearchField
            label={t("filter")}
            w={200}
            value={name}
            onChange={(name) => useSourcesView.setState({ name })}
          />
          {switchable.length > 1 && (
            <Button size="compact-sm" variant="default" flex="none" ml="auto" onClick={() => turn(toTurn, turnOn)}>
              {t(turnOn ? "turnAllOn" : "turnAllOff")}
            </Button>
          )}
        </Filters>
        {own > 0 && <div className={classes.own}>{t("ownIsOn", { lines: common("lines", { count: own }) })}</div>}
        {current === undefined ? (
          <Empty icon={SearchX} title={t(sources.length === 0 && own > 0 ? "onlyOwn" : "noSources")} />
        ) : (
          <LongTable
            key={`${shown} ${name}`}
            label={t("title")}
            columns="38px minmax(0, 5fr) minmax(0, 4fr) 64px"
            headings={[
              <VisuallyHidden key="on">{t("switch")}</VisuallyHidden>,
              t("source"),
              t("samples"),
              <div key="count" className={classes.count}>
                {t("count")}
              </div>,
            ]}
            rowHeight={46}
            page={{ total: rows.length, first: 0, rows }}
            reveal={rows.indexOf(current)}
            rowKey={(source) => source.name}
            rowProps={(source) => {
              const choose = (): void => useSourcesView.setState({ chosen: source.name });
              return { "aria-current": source === current, onClick: choose, onFocus: choose };
            }}
            cells={cells}
          />
        )}
      </Column>
      {current && <Details key={current.name} source={current} />}
    </>
  );
}
