import { Badge, Button, Group, Pagination, Tabs, Text } from "@mantine/core";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { formatNumber } from "../shared/i18n";
import { fileName } from "../shared/paths";
import { Screen } from "../shared/Screen";
import { Empty } from "../shared/States";
import { common } from "../shared/strings";
import classes from "./Exchange.module.css";
import { applyImport, cancelImport, changeCount, choose, type Pending, setView, type Tab } from "./importing";
import { Changes, Conflicts, Rejections } from "./Lists";
import { t } from "./strings";

const PAGE = 50;
const TABS: Tab[] = ["conflicts", "changes", "rejected"];
const COLOURS: Record<Tab, string> = { conflicts: "yellow", changes: "teal", rejected: "red" };

/** What needs no decision, as one line under the title. */
function summary({ preview }: Pending): string {
  const counted = (["unchanged", "older", "blank"] as const)
    .filter((name) => preview[name] > 0)
    .map((name) => t(name, { number: preview[name] }));
  const files = preview.files.length > 1 ? [t("filesRead", { number: preview.files.length })] : preview.files;
  return [...counted, ...files].join(" · ") || t("nothingYet");
}

export function Preview({ pending }: { pending: Pending }): ReactNode {
  const { preview, choices, view } = pending;
  const counts = { conflicts: preview.conflicts.length, changes: preview.applied, rejected: preview.rejected.length };
  const tabs = TABS.filter((it) => counts[it] > 0);

  const tab = tabs.find((it) => it === view.tab) ?? tabs[0];
  const count = changeCount(pending);
  const undecided = choices.filter((choice) => choice === null).length;

  const actions = (
    <>
      <Button variant="default" onClick={cancelImport}>
        {common(tab === undefined ? "close" : "cancel")}
      </Button>
      {tab !== undefined && (
        <Button onClick={() => applyImport(pending)} disabled={count === 0 && undecided === choices.length}>
          {count === 0 && undecided < choices.length ? t("finish") : t("apply", { count })}
        </Button>
      )}
    </>
  );
  const title = t("previewOf", { name: fileName(pending.path) });
  if (tab === undefined) {
    return (
      <Screen title={title} description={summary(pending)} actions={actions}>
        <Empty icon={CircleCheck} color="teal" title={t("nothingNew")} hint={t("nothingNewHint")} />
      </Screen>
    );
  }

  const pages = Math.ceil(preview[tab].length / PAGE);
  const page = Math.min(view.page, pages);
  const range = [(page - 1) * PAGE, page * PAGE] as const;
  const partial = tab === "changes" && preview.changes.length < preview.applied;
  return (
    <Screen title={title} description={summary(pending)} actions={actions} panes>
      <Tabs value={tab} onChange={(it) => setView({ tab: it as Tab, page: 1 })} className={classes.tabs}>
        <Tabs.List px={20}>
          {tabs.map((it) => (
            <Tabs.Tab
              key={it}
              value={it}
              autoFocus={it === tab}
              rightSection={
                <Badge color={COLOURS[it]} c="var(--mantine-color-text)">
                  {formatNumber(counts[it])}
                </Badge>
              }
            >
              {t(it)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tab === "conflicts" && (
          <div className={classes.bar}>
            <Text c="dimmed" role="status">
              {undecided > 0 ? t("unsettled", { number: undecided }) : t("settled")}
            </Text>
            <Group gap="xs" wrap="nowrap">
              <Button variant="default" onClick={() => choose("mine")}>
                {t("allMine")}
              </Button>
              <Button variant="default" onClick={() => choose("theirs")}>
                {t("allTheirs")}
              </Button>
            </Group>
          </div>
        )}
        <Tabs.Panel key={`${tab} ${page}`} value={tab} className={classes.list} tabIndex={0}>
          {tab === "conflicts" && (
            <Conflicts conflicts={preview.conflicts.slice(...range)} first={range[0]} choices={choices} />
          )}
          {tab === "changes" && <Changes changes={preview.changes.slice(...range)} />}
          {tab === "rejected" && <Rejections rejected={preview.rejected.slice(...range)} />}
        </Tabs.Panel>
        {pages > 1 && (
          <div className={classes.bar} data-bottom>
            <Text c="dimmed">
              {partial && t("firstChanges", { shown: preview.changes.length, number: preview.applied })}
            </Text>
            <Pagination
              size="sm"
              total={pages}
              value={page}
              withControls={false}
              onChange={(next) => setView({ tab, page: next })}
              getItemProps={(number) => ({ "aria-label": t("page", { number }) })}
            />
          </div>
        )}
      </Tabs>
    </Screen>
  );
}
