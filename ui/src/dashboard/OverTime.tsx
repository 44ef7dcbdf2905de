import "@mantine/charts/styles.css";
import { AreaChart } from "@mantine/charts";
import { Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { DayFigures, Query } from "../bindings";
import { IconButton } from "../shared/IconButton";
import { formatNumber, language } from "../shared/i18n";
import { common } from "../shared/strings";
import { goToLines } from "../shell/navigation";
import classes from "./Dashboard.module.css";
import { Card, Figure, Note, type Unit } from "./parts";
import { t } from "./strings";

const DAY_MS = 86_400_000;
const MOST_TICKS = 7;

interface OverTimeProps {
  days: DayFigures[];
  unit: Unit;
}

function doneBy(deed: "translated" | "approved", until: string): Query {
  return { credit: { deed, until, author: null } };
}

/** A day has no time zone, and `Date.parse` puts it at midnight UTC. */
function formatDay(time: number, year?: "numeric"): string {
  return new Date(time).toLocaleDateString(language(), { day: "numeric", month: "short", year, timeZone: "UTC" });
}

function Chart({ days, unit }: OverTimeProps): ReactNode {
  const worked = days.map(({ day, translated, approved }) => ({
    time: Date.parse(day),
    translated: translated[unit],
    approved: approved[unit],
  }));
  const [start, end] = [(worked[0]?.time ?? 0) - DAY_MS, worked.at(-1)?.time ?? 0];
  const step = Math.ceil((end - start) / DAY_MS / (MOST_TICKS - 1)) * DAY_MS;
  const ticks = Array.from({ length: Math.floor((end - start) / step) + 1 }, (_, index) => start + index * step);
  // After a pause the line stays level until the eve of the next day's work.
  const data = worked.flatMap((point, index) => {
    const before = worked[index - 1] ?? { time: Number.NEGATIVE_INFINITY, translated: 0, approved: 0 };
    return point.time - before.time > DAY_MS ? [{ ...before, time: point.time - DAY_MS }, point] : [point];
  });
  return (
    <AreaChart
      h={196}
      data={data}
      dataKey="time"
      series={[
        { name: "translated", label: t("translated"), color: "var(--sova-accent)" },
        { name: "approved", label: common("approved"), color: "var(--sova-approved)" },
      ]}
      curveType="linear"
      withDots={data.length < 30}
      valueFormatter={formatNumber}
      xAxisProps={{ type: "number", domain: [start, end], ticks, tickFormatter: (time) => formatDay(time) }}
      yAxisProps={{ allowDecimals: false, width: 58 }}
      tooltipProps={{ labelFormatter: (time) => formatDay(Number(time), "numeric") }}
      areaChartProps={{
        // The table beside it serves the keyboard and screen readers.
        accessibilityLayer: false,
        margin: { top: 8, right: 22 },
        style: { cursor: "pointer" },
        onClick: ({ activeLabel }) => {
          if (activeLabel) goToLines(doneBy("translated", new Date(Number(activeLabel)).toISOString().slice(0, 10)));
        },
      }}
    />
  );
}

function Days({ days, unit }: OverTimeProps): ReactNode {
  const deeds = { translated: t("translated"), approved: common("approved") };
  return (
    <div className={classes.scroll}>
      <table className={classes.table}>
        <thead>
          <tr>
            <th>{t("day")}</th>
            <th>{deeds.translated}</th>
            <th>{deeds.approved}</th>
          </tr>
        </thead>
        <tbody>
          {[...days].reverse().map((figures) => {
            const day = formatDay(Date.parse(figures.day), "numeric");
            return (
              <tr key={figures.day}>
                <td>{day}</td>
                {(["translated", "approved"] as const).map((deed) => (
                  <td key={deed}>
                    <Figure
                      name={`${day}, ${deeds[deed]}`}
                      value={figures[deed][unit]}
                      filter={doneBy(deed, figures.day)}
                    />
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function OverTime({ days, unit }: OverTimeProps): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const View = asTable ? Days : Chart;
  const aside = days.length > 0 && (
    <div className={classes.legend}>
      <span style={{ color: "var(--sova-accent)" }}>{t("translated")}</span>
      <span style={{ color: "var(--sova-approved)" }}>{common("approved")}</span>
      <IconButton icon={Table2} size="sm" label={t("asTable")} pressed={asTable} onClick={() => setAsTable(!asTable)} />
    </div>
  );
  return (
    <Card title={t("time")} columns={8} aside={aside}>
      {days.length === 0 ? <Note>{t("nothingYet")}</Note> : <View days={days} unit={unit} />}
    </Card>
  );
}
