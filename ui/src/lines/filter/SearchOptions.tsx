import { Group } from "@mantine/core";
import { CaseSensitive, Regex, WholeWord } from "lucide-react";
import type { ReactNode } from "react";
import type { Search } from "../../bindings";
import { IconButton } from "../../shared/IconButton";
import { t } from "./strings";

const OPTIONS = [
  ["matchCase", CaseSensitive],
  ["wholeWord", WholeWord],
  ["regex", Regex],
] as const;

export const SEARCH_OPTIONS_WIDTH = 76;

/** The switches at the right end of a search field. */
export function SearchOptions({ search, onChange }: { search: Search; onChange: (search: Search) => void }): ReactNode {
  return (
    <Group gap={1} wrap="nowrap">
      {OPTIONS.map(([option, icon]) => (
        <IconButton
          key={option}
          size="sm"
          icon={icon}
          label={t(option)}
          pressed={search[option] ?? false}
          onClick={() => onChange({ ...search, [option]: !search[option] })}
        />
      ))}
    </Group>
  );
}
