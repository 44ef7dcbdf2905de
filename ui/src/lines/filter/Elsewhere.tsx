import { Anchor, Group, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { Query } from "../../bindings";
import { useRead } from "../../shared/queries";
import { common } from "../../shared/strings";
import { editAfter } from "../editor/handle";
import classes from "../Lines.module.css";
import { replaceFilter, useLines } from "../store";
import { t } from "./strings";

/** The list comes first, and this only once the typing pauses. */
const PAUSE_MS = 200;

/** Says how many lines have the text that is searched for and are not listed, with a way to each kind. */
export function Elsewhere(): ReactNode {
  const filter = useLines((lines) => lines.filter);
  const [settled] = useDebouncedValue(filter, PAUSE_MS);
  const enabled = Boolean(filter.search?.text);
  const { data } = useRead("foundElsewhere", [settled], { enabled, keepPrevious: true, steady: true });
  const { search, field, uncounted } = filter;
  const wider: [keyof NonNullable<typeof data>, Query][] = [
    ["otherFiles", { search, field, uncounted }],
    ["filtered", { search, field, uncounted, file: filter.file }],
    ["hidden", { search, field, uncounted: true }],
  ];
  const found = wider.filter(([kind]) => enabled && data?.[kind]);
  if (data === undefined || found.length === 0) return null;
  return (
    <Group className={classes.strip} gap="2px 12px" fz="xs" data-elsewhere>
      <Text span inherit c="dimmed">
        {t("alsoFound")}
      </Text>
      {found.map(([kind, query]) => (
        <Anchor key={kind} component="button" inherit onClick={() => editAfter(replaceFilter(query))}>
          {t(kind, { lines: common("lines", { count: data[kind] }) })}
        </Anchor>
      ))}
    </Group>
  );
}
