import { Button, SegmentedControl, Text } from "@mantine/core";
import { CircleCheck, SearchX, WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { BoxFilter, BoxRow, BoxShow, FitSummary } from "../bindings";
import { formatNumber } from "../shared/i18n";
import { ROWS_FETCHED } from "../shared/LongTable";
import { useRead } from "../shared/queries";
import { Column, Filters, Screen } from "../shared/Screen";
import { SearchField } from "../shared/SearchField";
import { Empty, Loaded } from "../shared/States";
import { common } from "../shared/strings";
import { goToRow } from "../shell/navigation";
import { openAutoFit } from "./AutoFitDialog";
import classes from "./Boxes.module.css";
import { BoxGrid } from "./BoxGrid";
import { Bubbles } from "./Bubbles";
import { DialogFixButton } from "./DialogFix";
import { t } from "./strings";

const EVERYTHING: BoxFilter = { show: "all", search: "" };

function describe({ settings, slot, rule }: FitSummary): string {
  const follows = settings.mode === "off" ? "followsNothing" : rule === "measured" ? "followsMeasured" : "followsRatio";
  return `${t(settings.slot === null ? "slotFound" : "slotChosen", { slot })} ${t(follows)}`;
}

export default function Boxes(): ReactNode {
  const summary = useRead("fitSummary", []);
  const { data } = summary;
  const actions = data && (
    <>
      <DialogFixButton />
      <Button variant="default" leftSection={<WandSparkles size={15} />} onClick={() => openAutoFit(data)}>
        {t("openAutoFit")}
      </Button>
    </>
  );
  return (
    <Screen title={t("title")} description={data && describe(data)} actions={actions} panes>
      <Loaded query={summary}>{(summary) => <Browser summary={summary} />}</Loaded>
    </Screen>
  );
}

function Browser({ summary }: { summary: FitSummary }): ReactNode {
  const [filter, setFilter] = useState(EVERYTHING);
  const [first, setFirst] = useState(0);
  const [picked, setPicked] = useState<BoxRow>();
  const page = useRead("boxPage", [filter, first, ROWS_FETCHED], { keepPrevious: true });
  const rows = page.data?.rows ?? [];
  // The picked box stays in the preview when it scrolls out of the page or, once fixed, out of the filter.
  const active = rows.find((row) => row.msgEnum === picked?.msgEnum) ?? picked ?? rows[0];

  function narrow(next: Partial<BoxFilter>): void {
    setFilter({ ...filter, ...next });
    setPicked(undefined);
  }

  const counts = { all: summary.boxes, resized: summary.resized, byHand: summary.byHand, unfit: summary.unfit };
  const choices = (Object.keys(counts) as BoxShow[]).map((value) => ({
    value,
    label: (
      <>
        {t(value)}{" "}
        <span className={value === "unfit" && counts.unfit > 0 ? classes.warning : classes.quiet}>
          {formatNumber(counts[value])}
        </span>
      </>
    ),
  }));
  const allFit = filter.show === "unfit" && summary.unfit === 0;

  return (
    <Column>
      <Filters>
        <SearchField label={t("search")} value={filter.search} onChange={(search) => narrow({ search })} />
        <SegmentedControl
          size="xs"
          aria-label={common("show")}
          data={choices}
          value={filter.show}
          onChange={(show) => narrow({ show })}
        />
      </Filters>
      <Loaded query={page}>
        {(page) =>
          page.total === 0 ? (
            <Empty
              icon={allFit ? CircleCheck : SearchX}
              color={allFit ? "teal" : "gray"}
              title={t(allFit ? "allFit" : "nothingFound")}
            >
              <Button variant="default" onClick={() => narrow(EVERYTHING)}>
                {t("showAll")}
              </Button>
            </Empty>
          ) : (
            <BoxGrid key={JSON.stringify(filter)} {...{ page, summary, active }} onNeed={setFirst} onPick={setPicked} />
          )
        }
      </Loaded>
      {active && (
        <section aria-label={t("preview")} className={classes.preview}>
          <div className={classes.about}>
            <Text fw={600}>{t("preview")}</Text>
            <Text c="dimmed">{active.msgEnum}</Text>
            <Button variant="subtle" size="compact-sm" ml={-8} mt={4} onClick={() => goToRow(active.line)}>
              {common("goToRow")}
            </Button>
          </div>
          <Bubbles line={active.line} msgEnum={active.msgEnum} text={active.text} />
        </section>
      )}
    </Column>
  );
}
