// "I saw this in the game": every string that has the words, whether its source is on or off.

import { Button, Text, VisuallyHidden } from "@mantine/core";
import { ArrowLeft, SearchX } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Sighting, SourceRow } from "../bindings";
import { LongTable } from "../shared/LongTable";
import { useRead } from "../shared/queries";
import { Column, Filters } from "../shared/Screen";
import { Empty, Loaded } from "../shared/States";
import { common } from "../shared/strings";
import { goToRow } from "../shell/navigation";
import { Flag, reasonOf, ShortName, Stacked, summaryOf } from "./parts";
import classes from "./Sources.module.css";
import { t } from "./strings";
import { turn, useSourcesView } from "./switching";

function cells({ line, text, place, flagged }: Sighting, source: SourceRow | undefined): ReactNode[] {
  const off = source?.switchable && !source.on ? source : undefined;
  const about = off && [t("isOff", { why: reasonOf(off) }), common("lines", { count: off.count })].join(" · ");
  return [
    <Stacked key="text" below={place}>
      {flagged && <Flag />}
      <span title={text}>{text}</span>
    </Stacked>,
    source === undefined ? (
      t("own")
    ) : (
      <Stacked key="source" below={about ?? summaryOf(source)}>
        <ShortName name={source.name} />
      </Stacked>
    ),
    <div key="action" className={classes.action}>
      <Button
        size="compact-sm"
        variant={off ? "light" : "default"}
        fullWidth
        aria-label={`${t(off ? "turnOn" : "translate")}: ${text}`}
        onClick={() => (off ? turn([off], true) : goToRow(line))}
        data-hit
      >
        {t(off ? "turnOn" : "translate")}
      </Button>
    </div>,
  ];
}

export function Seen({ words, sources }: { words: string; sources: SourceRow[] }): ReactNode {
  const hits = useRead("seen", [words], { keepPrevious: true, steady: true });
  const byName = useMemo(() => new Map(sources.map((source) => [source.name, source])), [sources]);
  const more = hits.data ? hits.data.total - hits.data.first.length : 0;
  return (
    <Column>
      <Filters>
        <Button
          size="compact-sm"
          variant="subtle"
          ml={-8}
          leftSection={<ArrowLeft size={14} />}
          onClick={() => useSourcesView.setState({ seen: "" })}
        >
          {t("back")}
        </Button>
        <Text c="dimmed" ml="auto" role="status">
          {hits.data && t("hitCount", { count: hits.data.total })}
          {more > 0 && ` · ${t("closest", { shown: hits.data?.first.length ?? 0 })}`}
        </Text>
      </Filters>
      <Loaded query={hits}>
        {({ first }) =>
          first.length === 0 ? (
            <Empty icon={SearchX} title={t("notSeen")} hint={t("notSeenHint")} />
          ) : (
            <LongTable
              key={words}
              label={t("hits")}
              columns="minmax(0, 3fr) minmax(0, 2fr) 112px"
              headings={[t("text"), t("source"), <VisuallyHidden key="action">{t("action")}</VisuallyHidden>]}
              rowHeight={46}
              page={{ total: first.length, first: 0, rows: first }}
              rowKey={(hit) => hit.line}
              cells={(hit) => cells(hit, byName.get(hit.source ?? ""))}
            />
          )
        }
      </Loaded>
    </Column>
  );
}
