import { Button, Pagination, Text } from "@mantine/core";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Conflict } from "../bindings";
import { useRead } from "../shared/queries";
import { Column, Screen } from "../shared/Screen";
import { Empty, Loaded } from "../shared/States";
import { goTo, goToLines } from "../shell/navigation";
import classes from "./Conflicts.module.css";
import { Subject } from "./Record";
import { kindLabel } from "./records";
import { settleAll } from "./SettleAll";
import { Sides } from "./Sides";
import { settle, settlement } from "./settling";
import { t } from "./strings";
import { WriteAnother } from "./ThirdText";

const PAGE = 25;

function Entry({ conflict }: { conflict: Conflict }): ReactNode {
  return (
    <section className={classes.conflict} aria-label={conflict.line ?? kindLabel(conflict.kind)}>
      <div>
        <Subject of={conflict} />
        <WriteAnother conflict={conflict} />
      </div>
      <Sides
        conflict={conflict}
        label={t("keep")}
        onPick={({ id }) => settle([settlement(conflict, { side: id })], "line")}
      />
    </section>
  );
}

export default function Conflicts(): ReactNode {
  const [page, setPage] = useState(1);
  const first = (page - 1) * PAGE;
  const query = useRead("conflicts", [first, PAGE], { keepPrevious: true });
  const [total = 0, listed = []] = query.data ?? [];
  const pages = Math.max(1, Math.ceil(total / PAGE));
  useEffect(() => setPage((page) => Math.min(page, pages)), [pages]);

  const actions = total > 0 && (
    <>
      {(first > 0 || listed[0]?.kind === "work") && (
        <Button variant="default" onClick={() => goToLines({ conflicted: true })}>
          {t("showInLines")}
        </Button>
      )}
      <Button variant="default" onClick={() => settleAll(total)}>
        {t("settleAll")}
      </Button>
    </>
  );
  const none = (
    <Empty icon={CircleCheck} color="teal" title={t("none")} hint={t("noneHint")}>
      <Button variant="default" onClick={() => goTo("lines")}>
        {t("backToLines")}
      </Button>
    </Empty>
  );
  const list = (
    <Column>
      <div key={page} className={classes.list}>
        {listed.map((conflict, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the next conflict takes a settled one's place, and its focus
          <Entry key={place} conflict={conflict} />
        ))}
      </div>
      {pages > 1 && (
        <div className={classes.pager}>
          <Pagination
            size="sm"
            total={pages}
            value={page}
            withControls={false}
            onChange={setPage}
            getItemProps={(number) => ({ "aria-label": t("page", { number }) })}
          />
          <Text c="dimmed">{t("range", { first: first + 1, last: Math.min(first + PAGE, total), total })}</Text>
        </div>
      )}
    </Column>
  );
  return (
    <Screen title={t("title")} description={t("description")} actions={actions} panes>
      <Loaded query={query}>{() => (total === 0 ? none : list)}</Loaded>
    </Screen>
  );
}
