import { Button, Group, Switch, Text, TextInput, VisuallyHidden } from "@mantine/core";
import { ArrowRight, SearchX } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { LiteralFilter, LiteralRow } from "../bindings";
import { isKeystroke } from "../shared/fields";
import { IconButton } from "../shared/IconButton";
import { LongTable, ROWS_FETCHED } from "../shared/LongTable";
import { useRead } from "../shared/queries";
import { Filters } from "../shared/Screen";
import { SearchField } from "../shared/SearchField";
import { StateIcon } from "../shared/StateIcon";
import { Empty, Loaded } from "../shared/States";
import { flush, typed } from "../shared/saving";
import { useHeld, useTyped } from "../shared/storedField";
import { common } from "../shared/strings";
import { goToRow } from "../shell/navigation";
import classes from "./Assembly.module.css";
import { t } from "./strings";

function Translation({ row }: { row: LiteralRow }): ReactNode {
  const [draft, setDraft] = useTyped(row.id);
  const [focused, setFocused] = useState(false);
  const latest = draft ?? row.text ?? "";
  const [held, setHeld] = useHeld(latest, focused);
  const text = held ?? latest;
  /** Whether the latest edit was a keystroke, which the next goes on from. */
  const typing = useRef(false);
  const { hint } = row;

  function type(next: string, keystroke: boolean): void {
    setDraft(next);
    setHeld(next);
    typed(row.id, { text: next, over: text, behind: text !== latest, continues: typing.current && keystroke });
    typing.current = keystroke;
  }

  function leave(): void {
    typing.current = false;
    setFocused(false);
    void flush();
  }

  return (
    <Group gap="xs" wrap="nowrap">
      <TextInput
        size="xs"
        flex={1}
        classNames={{ input: classes.field }}
        aria-label={t("translationOf", { source: row.source, place: `${row.typeName}::${row.method}` })}
        // A field of one line would drop the breaks, so such a text is edited on the Lines screen.
        readOnly={text.includes("\n")}
        value={text.replaceAll("\n", " ↵ ")}
        onChange={({ currentTarget, nativeEvent }) => type(currentTarget.value, isKeystroke(nativeEvent))}
        onSelect={({ currentTarget: { selectionStart, selectionEnd } }) => {
          typing.current &&= selectionStart === selectionEnd;
        }}
        onFocus={() => setFocused(true)}
        onBlur={leave}
        data-saved
      />
      {hint !== null && text === "" && (
        <Button
          variant="light"
          size="compact-sm"
          w={110}
          aria-label={t("useHint", { hint })}
          onClick={() => type(hint, false)}
        >
          {hint}
        </Button>
      )}
    </Group>
  );
}

function cells(row: LiteralRow): ReactNode[] {
  const place = `${row.typeName}::${row.method}`;
  return [
    <div key="state" className={classes.state}>
      <StateIcon state={row.state} />
    </div>,
    <div key="place" className={classes.place} title={place}>
      <span className={classes.type}>{row.typeName.replace(/^[^.]+\./, "")}</span>
      <span>::{row.method}</span>
      <span className={classes.offset}>+{row.offset}</span>
    </div>,
    <span key="source" title={row.source} className={row.playerFacing ? undefined : classes.quiet}>
      {row.source}
    </span>,
    <Translation key="translation" row={row} />,
    <IconButton key="open" icon={ArrowRight} label={t("open")} onClick={() => goToRow(row.id)} />,
  ];
}

export function Literals(): ReactNode {
  const [filter, setFilter] = useState<LiteralFilter>({ all: false, search: "" });
  const [first, setFirst] = useState(0);
  const page = useRead("literalPage", [filter, first, ROWS_FETCHED], { keepPrevious: true });
  return (
    <>
      <Filters gap="md">
        <SearchField
          label={t("search")}
          flex="none"
          value={filter.search}
          onChange={(search) => setFilter({ ...filter, search })}
        />
        <Switch
          flex="none"
          label={t("all")}
          checked={filter.all}
          onChange={() => setFilter({ ...filter, all: !filter.all })}
        />
        {filter.all && (
          <Text size="xs" c="var(--sova-warning)">
            {t("caution")}
          </Text>
        )}
        <Text c="dimmed" ml="auto" flex="none" role="status">
          {page.data && common("lines", { count: page.data.total })}
        </Text>
      </Filters>
      <Loaded query={page}>
        {(page) =>
          page.total === 0 ? (
            <Empty icon={SearchX} title={t("nothingFound")}>
              {!filter.all && (
                <Button variant="default" onClick={() => setFilter({ ...filter, all: true })}>
                  {t("searchAll")}
                </Button>
              )}
            </Empty>
          ) : (
            <LongTable
              key={JSON.stringify(filter)}
              label={t("literals")}
              columns="16px minmax(0, 4fr) minmax(0, 2.4fr) minmax(0, 3.6fr) 28px"
              headings={[
                <VisuallyHidden key="state">{t("state")}</VisuallyHidden>,
                t("place"),
                common("source"),
                common("translation"),
                <VisuallyHidden key="open">{t("open")}</VisuallyHidden>,
              ]}
              rowHeight={34}
              page={page}
              onNeed={setFirst}
              rowKey={(row) => row.id}
              cells={cells}
            />
          )
        }
      </Loaded>
    </>
  );
}
