import { Text, TextInput } from "@mantine/core";
import { Search } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { common } from "../shared/strings";
import { actionLabel, useActions } from "../shell/actions";
import { FilterMenu } from "./FilterMenu";
import classes from "./Lines.module.css";
import { setFilter, useLines } from "./store";

export function Toolbar(): ReactNode {
  const filter = useLines((lines) => lines.filter);
  const count = useLines((lines) => lines.view?.length);
  const field = useRef<HTMLInputElement>(null);
  useActions({ search: () => field.current?.select() });
  return (
    <search className={classes.bar}>
      <TextInput
        ref={field}
        size="xs"
        flex={1}
        aria-label={actionLabel("search")}
        placeholder={actionLabel("search")}
        leftSection={<Search size={14} />}
        value={filter.search?.text ?? ""}
        onChange={(event) => setFilter({ search: { text: event.currentTarget.value } })}
      />
      <FilterMenu />
      <Text size="xs" c="dimmed" role="status">
        {count !== undefined && common("lines", { count })}
      </Text>
    </search>
  );
}
