import { Button, Checkbox, Divider, Group, Popover, Stack } from "@mantine/core";
import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import type { State } from "../../bindings";
import { StateIcon } from "../../shared/StateIcon";
import { common } from "../../shared/strings";
import { setFilter, useLines } from "../store";
import { t } from "./strings";

const STATES: State[] = ["untranslated", "draft", "review", "approved"];
const PROBLEMS = ["any", "blocking"] as const;
export const SWITCHES = ["bookmarked", "commented", "outdated", "uncounted"] as const;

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

export function FilterMenu(): ReactNode {
  return (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" flex="none" px={10} leftSection={<ListFilter size={14} />}>
          {t("filter")}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Choices />
      </Popover.Dropdown>
    </Popover>
  );
}
