import { Button, Group, Pill } from "@mantine/core";
import type { ReactNode } from "react";
import type { CastEntry, CreditFilter, Query } from "../../bindings";
import { useRead } from "../../shared/queries";
import { common } from "../../shared/strings";
import { checkLabel } from "../../shared/words";
import { perform } from "../../shell/actions";
import { t as team } from "../../team/strings";
import classes from "../Lines.module.css";
import { speakerName } from "../script/Speaker";
import { replaceFilter, setFilter, useLines } from "../store";
import { SWITCHES } from "./FilterMenu";
import { t } from "./strings";

function creditLabel({ deed, author, until }: CreditFilter): string {
  const by = author === "" ? t("foundInGame") : author;
  return [t(deed), by, until && t("until", { day: until })].filter(Boolean).join(" · ");
}

/** Each condition of a filter that the search field and the file list do not show, with the change that removes it. */
export function conditions(filter: Query, cast: CastEntry[] = []): [name: string, without: Query][] {
  const {
    states = [],
    field = "all",
    problem,
    credit,
    term,
    missing,
    personal,
    assignee,
    author,
    since,
    until,
  } = filter;
  const speaker = cast.find(({ speaker }) => speaker.id === filter.speaker)?.speaker;
  const all: [string | false | null | undefined, Query][] = [
    [personal && team(personal), { personal: null }],
    [field !== "all" && t(field), { field: "all" }],
    ...states.map((state): [string, Query] => [common(state), { states: states.filter((other) => other !== state) }]),
    [problem && (typeof problem === "string" ? t(problem) : checkLabel(problem.check)), { problem: null }],
    [credit && creditLabel(credit), { credit: null }],
    [filter.speaker && (speaker ? speakerName(speaker) : filter.speaker), { speaker: null }],
    [assignee && `${t("assignee")}: ${assignee}`, { assignee: null }],
    [author && `${t("author")}: ${author}`, { author: null }],
    [since && `${t("changedSince")} ${since}`, { since: null }],
    [until && `${t("changedUntil")} ${until}`, { until: null }],
    [term && t("term", { term }), { term: null }],
    [missing && t("missing", { characters: missing }), { missing: null }],
    ...SWITCHES.map((name): [string | undefined, Query] => [filter[name] ? t(name) : undefined, { [name]: false }]),
  ];
  return all.flatMap(([name, without]) => (name ? [[name, without]] : []));
}

export function FilterChips(): ReactNode {
  const filter = useLines((lines) => lines.filter);
  const shown = conditions(filter, useRead("speakers", [], { steady: true, enabled: Boolean(filter.speaker) }).data);
  if (shown.length === 0) return null;
  const small = { size: "compact-xs", fz: "xs", variant: "subtle" };
  return (
    <div className={classes.strip} data-filters>
      {shown.map(([name, without]) => (
        <Pill
          key={name}
          className={classes.chip}
          withRemoveButton
          removeButtonProps={{ "aria-label": t("removeFilter", { name }), "aria-hidden": false, tabIndex: 0 }}
          onRemove={() => setFilter(without)}
        >
          {name}
        </Pill>
      ))}
      <Group gap={2} ml="auto">
        {filter.problem && (
          <>
            <Button {...small} onClick={() => perform("fixAll")}>
              {t("fixAll")}
            </Button>
            <Button {...small} onClick={() => perform("dismissAll")}>
              {t("dismissAll")}
            </Button>
          </>
        )}
        <Button
          {...small}
          color="gray"
          onClick={() => replaceFilter({ file: filter.file, scene: filter.scene, search: filter.search })}
        >
          {t("clear")}
        </Button>
      </Group>
    </div>
  );
}
