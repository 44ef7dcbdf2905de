import { ActionIcon, Menu, TextInput } from "@mantine/core";
import { Check, ChevronDown, SearchIcon } from "lucide-react";
import { memo, type ReactNode, useRef } from "react";
import type { Field, Search } from "../../bindings";
import { settled } from "../../shared/saving";
import { keysWaitFor } from "../../shared/typeAhead";
import { actionLabel, useActions } from "../../shell/actions";
import { onKeys } from "../../shell/chords";
import { editAfter } from "../editor/handle";
import { focusGrid } from "../picking";
import { setFilter, useLines } from "../store";
import { SEARCH_OPTIONS_WIDTH, SearchOptions } from "./SearchOptions";
import { t } from "./strings";

const FIELDS: Field[] = ["all", "source", "translation", "id", "reference", "comments"];

// The results of what was just typed have to be there to be focused.
const handleKey = onKeys({
  Enter: () => editAfter(settled()),
  ArrowDown: () => keysWaitFor(settled().then(focusGrid)),
  Escape: () => editAfter(setFilter({ search: { ...useLines.getState().filter.search, text: "" } })),
});

// The field's two ends are slow to draw, and a letter typed between them changes neither.
const Fields = memo(function Fields({ field }: { field: Field }): ReactNode {
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <ActionIcon size="sm" w={34} aria-label={t("searchIn")}>
          <SearchIcon size={14} />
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
});

const Options = memo(function Options(options: Omit<Search, "text">): ReactNode {
  const set = (changed: Search): unknown => setFilter({ search: { ...useLines.getState().filter.search, ...changed } });
  return <SearchOptions search={options} onChange={set} />;
});

export function SearchBox(): ReactNode {
  const { search = {}, field = "all" } = useLines((lines) => lines.filter);
  const { text = "", ...options } = search;
  const input = useRef<HTMLInputElement>(null);
  useActions({
    search: () => {
      input.current?.focus();
      input.current?.select();
    },
  });
  return (
    <TextInput
      ref={input}
      size="xs"
      flex={1}
      role="searchbox"
      aria-label={actionLabel("search")}
      placeholder={actionLabel("search")}
      spellCheck={false}
      leftSection={<Fields field={field} />}
      leftSectionWidth={40}
      rightSection={<Options {...options} />}
      rightSectionWidth={SEARCH_OPTIONS_WIDTH}
      value={text}
      onChange={(event) => setFilter({ search: { ...search, text: event.currentTarget.value } })}
      onKeyDown={handleKey}
    />
  );
}
