import { Button, Checkbox, Divider, Group, Popover, Stack } from "@mantine/core";
import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import type { State } from "../bindings";
import { StateIcon } from "../shared/StateIcon";
import { common } from "../shared/strings";
import { setFilter, useLines } from "./store";
import { t } from "./strings";

const STATES: State[] = ["untranslated", "draft", "review", "approved"];
const SWITCHES = ["bookmarked", "uncounted"] as const;

export function FilterMenu(): ReactNode {
  const filter = useLines((lines) => lines.filter);
  return (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" flex="none" leftSection={<ListFilter size={14} />}>
          {t("filter")}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="xs">
          <Checkbox.Group
            aria-label={t("state")}
            value={filter.states ?? []}
            onChange={(states) => setFilter({ states })}
          >
            <Stack gap="xs">
              {STATES.map((state) => (
                <Group key={state} justify="space-between">
                  <Checkbox value={state} label={common(state)} />
                  <StateIcon state={state} />
                </Group>
              ))}
            </Stack>
          </Checkbox.Group>
          <Divider />
          {SWITCHES.map((name) => (
            <Checkbox
              key={name}
              label={t(name)}
              checked={filter[name] ?? false}
              onChange={(event) => setFilter({ [name]: event.currentTarget.checked })}
            />
          ))}
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
