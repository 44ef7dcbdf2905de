import { Button, Checkbox, Divider, Group, NativeSelect, Popover, Stack, TextInput } from "@mantine/core";
import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import type { State } from "../../bindings";
import { useRead } from "../../shared/queries";
import { StateIcon } from "../../shared/StateIcon";
import { common } from "../../shared/strings";
import classes from "../Lines.module.css";
import { speakerName } from "../script/Speaker";
import { t as script } from "../script/strings";
import { setFilter, useLines } from "../store";
import { t } from "./strings";

const STATES: State[] = ["untranslated", "machine", "draft", "review", "approved"];
const PROBLEMS = ["any", "blocking"] as const;
export const SWITCHES = ["bookmarked", "commented", "conflicted", "outdated", "uncounted"] as const;

function Choices(): ReactNode {
  const filter = useLines((lines) => lines.filter);
  return (
    <Stack gap="xs">
      <Checkbox.Group aria-label={t("state")} value={filter.states ?? []} onChange={(states) => setFilter({ states })}>
        <Stack gap="xs">
          {STATES.map((state) => (
            <Group key={state} justify="space-between">
              <Checkbox size="xs" value={state} label={common(state)} />
              <StateIcon state={state} />
            </Group>
          ))}
        </Stack>
      </Checkbox.Group>
      <Divider />
      {PROBLEMS.map((problem) => (
        <Checkbox
          key={problem}
          size="xs"
          label={t(problem)}
          checked={filter.problem === problem}
          onChange={(event) => setFilter({ problem: event.currentTarget.checked ? problem : null })}
        />
      ))}
      <Divider />
      {SWITCHES.map((name) => (
        <Checkbox
          key={name}
          size="xs"
          label={t(name)}
          checked={filter[name] ?? false}
          onChange={(event) => setFilter({ [name]: event.currentTarget.checked })}
        />
      ))}
    </Stack>
  );
}

const DAYS = [
  ["since", "changedSince"],
  ["until", "changedUntil"],
] as const;

function WhoAndWhen(): ReactNode {
  const filter = useLines((lines) => lines.filter);
  const people = useRead("people", []).data ?? [];
  const cast = useRead("speakers", []).data ?? [];
  return (
    <Stack gap="xs" w={170}>
      {cast.length > 0 && (
        <NativeSelect
          size="xs"
          label={script("speaker")}
          data={[
            { value: "", label: t("anyone") },
            ...cast.map(({ speaker }) => ({ value: speaker.id, label: speakerName(speaker) })),
          ]}
          value={filter.speaker ?? ""}
          onChange={(event) => setFilter({ speaker: event.currentTarget.value || null })}
        />
      )}
      {(["assignee", "author"] as const).map((name) => (
        <NativeSelect
          key={name}
          size="xs"
          label={t(name)}
          data={[{ value: "", label: t("anyone") }, ...people]}
          value={filter[name] ?? ""}
          onChange={(event) => setFilter({ [name]: event.currentTarget.value || null })}
        />
      ))}
      {DAYS.map(([name, label]) => (
        <TextInput
          key={name}
          type="date"
          size="xs"
          label={t(label)}
          max="9999-12-31"
          defaultValue={filter[name] ?? ""}
          onChange={(event) => setFilter({ [name]: event.currentTarget.value || null })}
        />
      ))}
    </Stack>
  );
}

export function FilterMenu(): ReactNode {
  return (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" flex="none" px={8} aria-label={t("filter")} title={t("filter")}>
          <ListFilter size={14} />
          <span className={classes.wide}>{t("filter")}</span>
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Group align="stretch" wrap="nowrap">
          <Choices />
          <Divider orientation="vertical" />
          <WhoAndWhen />
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}
