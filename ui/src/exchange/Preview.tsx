import { Badge, Button, Group, Pagination, Tabs, Text } from "@mantine/core";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { formatNumber } from "../shared/i18n";
import { fileName } from "../shared/paths";
import { Column, Screen } from "../shared/Screen";
import { Empty } from "../shared/States";
import { common } from "../shared/strings";
import classes from "./Exchange.module.css";
import {
  applyImport,
  cancelImport,
  changeCount,
  choose,
  type Pending,
  setView,
  type Tab,
  unsettledCount,
} from "./importing";
import { Changes, Conflicts, Rejections } from "./Lists";
import { Reading } from "./Reading";
import { t } from "./strings";

const PAGE = 50;
const TABS: Tab[] = ["conflicts", "changes", "rejected", "leftOut"];
const COLOURS: Record<Tab, string> = { conflicts: "yellow", changes: "teal", rejected: "red", leftOut: "gray" };

/** What needs no decision, as one line under the title. */
function summary({ preview }: Pending): string {
  const counted = (["machine", "kept", "unchanged", "older", "waiting", "blank"] as const)
    .filter((name) => preview[name] > 0)
    .map((name) => t(name, { number: preview[name] }));
  const files = preview.files.length > 1 ? [t("filesRead", { number: preview.files.length })] : preview.files;
  return [...counted, ...files].join(" · ") || t("nothingYet");
}

export function Preview({ pending }: { pending: Pending }): ReactNode {
  const { preview, choices, view } = pending;
  const counts = {
    conflicts: preview.conflicts.length,
    changes: preview.applied,
    rejected: preview.rejected.length,
    leftOut: preview.kept + preview.older + preview.waiting + preview.blank,
  };
  const tabs = TABS.filter((it) => counts[it] > 0);

  const tab = tabs.find((it) => it === view.tab) ?? tabs[0];
  const brings = preview.applied + preview.conflicts.length + preview.waiting > 0;
  const count = changeCount(pending);
  const undecided = unsettledCount(pending);

  const actions = (
    <>
      <Button variant="default" onClick={cancelImport}>
        {common(brings ? "cancel" : "close")}
      </Button>
      {brings && (
        <Button onClick={() => applyImport(pending)}>{count === 0 ? t("finish") : t("apply", { count })}</Button>
      )}
    </>
  );
  const title = t("previewOf", { name: fileName(pending.path) });
  if (tab === undefined) {
    return (
      <Screen title={title} description={summary(pending)} actions={actions} panes>
        <Column>
          <Reading pending={pending} />
          <Empty icon={CircleCheck} color="teal" title={t("nothingNew")} hint={t("nothingNewHint")} />
        </Column>
      </Screen>
    );
  }

  const pages = Math.ceil(preview[tab].length / PAGE);
  const page = Math.min(view.page, pages);
  const range = [(page - 1) * PAGE, page * PAGE] as const;
  const partial = preview[tab].length < counts[tab];
  return (
    <Screen title={title} description={summary(pending)} actions={actions} panes>
      <Column>
        <Reading pending={pending} />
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
                {t(it === "leftOut" ? "passedOver" : it)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {tab === "conflicts" && (
            <div className={classes.bar}>
              <Text c="dimmed" role="status">
                {undecided > 0 ? t("unsettled", { number: undecided }) : t("settled")}
              </Text>
              <Group gap="xs" wrap="nowrap" flex="none">
                {undecided < choices.length && (
                  <Button variant="subtle" color="gray" onClick={() => choose(null)}>
                    {t("decideLater")}
                  </Button>
                )}
                <Button variant="default" onClick={() => choose("mine")}>
                  {t("allMine")}
                </Button>
                <Button variant="default" onClick={() => choose("theirs")}>
                  {t("allTheirs")}
                </Button>
              </Group>
            </div>
          )}
          {!brings && tab === "leftOut" && (
            <Text className={classes.bar} c="dimmed">
              {t("nothingNewHint")}
            </Text>
          )}
          <Tabs.Panel key={`${tab} ${page}`} value={tab} className={classes.list} tabIndex={0}>
            {tab === "conflicts" && (
              <Conflicts conflicts={preview.conflicts.slice(...range)} first={range[0]} choices={choices} />
            )}
            {tab === "changes" && <Changes changes={preview.changes.slice(...range)} />}
            {(tab === "rejected" || tab === "leftOut") && <Rejections rejected={preview[tab].slice(...range)} />}
          </Tabs.Panel>
          {pages > 1 && (
            <div className={classes.bar} data-bottom>
              <Text c="dimmed">
                {partial &&
                  t(tab === "changes" ? "firstChanges" : "firstLeftOut", {
                    shown: preview[tab].length,
                    number: counts[tab],
                  })}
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
      </Column>
    </Screen>
  );
}
