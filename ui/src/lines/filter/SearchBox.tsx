import { ActionIcon, Menu, TextInput } from "@mantine/core";
import { Check, ChevronDown, Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import type { Field } from "../../bindings";
import { inTurn } from "../../shared/saving";
import { actionLabel, useActions } from "../../shell/actions";
import { focusEditor } from "../editor/handle";
import { focusGrid } from "../Grid";
import { setFilter, useLines } from "../store";
import { SEARCH_OPTIONS_WIDTH, SearchOptions } from "./SearchOptions";
import { t } from "./strings";

const FIELDS: Field[] = ["all", "source", "translation", "id", "reference", "comments"];

function handleKey({ key }: KeyboardEvent): void {
  // In turn, so that the results of what was just typed are there to be focused.
  if (key === "Enter") void inTurn(async () => focusEditor());
  if (key === "ArrowDown") void inTurn(async () => focusGrid());
  if (key === "Escape")
    void setFilter({ search: { ...useLines.getState().filter.search, text: "" } }).then(focusEditor);
}

export function SearchBox(): ReactNode {
  const { search = {}, field = "all" } = useLines((lines) => lines.filter);
  const input = useRef<HTMLInputElement>(null);
  useActions({
    search: () => {
      input.current?.focus();
      input.current?.select();
    },
  });
  const fields = (
    <Menu position="bottom-start">
      <Menu.Target>
        <ActionIcon size="sm" w={34} aria-label={t("searchIn")}>
          <Search size={14} />
          <ChevronDown size={11} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {FIELDS.map((each) => (
          <Menu.Item
            key={each}
            leftSection={<Check size={14} opacity={each === field ? 1 : 0} />}
            onClick={() => setFilter({ field: each })}
          >
            {t(each)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
  return (
    <TextInput
      ref={input}
      size="xs"
      flex={1}
      role="searchbox"
      aria-label={actionLabel("search")}
      placeholder={actionLabel("search")}
      spellCheck={false}
      leftSection={fields}
      leftSectionWidth={40}
      rightSection={<SearchOptions search={search} onChange={(search) => setFilter({ search })} />}
      rightSectionWidth={SEARCH_OPTIONS_WIDTH}
      value={search.text ?? ""}
      onChange={(event) => setFilter({ search: { ...search, text: event.currentTarget.value } })}
      onKeyDown={handleKey}
    />
  );
}
