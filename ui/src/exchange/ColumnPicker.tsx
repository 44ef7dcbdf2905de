import { Button, NativeSelect, Table, Tabs, Text } from "@mantine/core";
import { CircleCheck, CircleDashed } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { TableColumn, TablePick, TableSheet } from "../bindings";
import { fileName } from "../shared/paths";
import { useRead } from "../shared/queries";
import { Column, Screen } from "../shared/Screen";
import { Loaded } from "../shared/States";
import { common } from "../shared/strings";
import classes from "./Exchange.module.css";
import { type Chosen, pickColumns, previewImport, stopPicking } from "./importing";
import { roles, t } from "./strings";

const OFFERED: TableColumn[] = ["id", "source", "translation", "state", "comment", "term"];

type Roles = TablePick["columns"];

/** What each column is taken for, with the rest ruled out, so that a choice changes nothing but itself. */
function rolesOf(sheet: TableSheet): Roles {
  const found = Object.entries(sheet.columns).map(([role, number]) => [role, String(number)]);
  return Object.fromEntries([...OFFERED.map((role) => [role, ""]), ...found]);
}

interface SheetProps {
  sheet: TableSheet;
  picked: Roles | undefined;
  onPick: (columns: Roles) => void;
}

function Sheet({ sheet, picked, onPick }: SheetProps): ReactNode {
  const given = picked ?? rolesOf(sheet);
  const known = Object.keys(given) as TableColumn[];
  const columns = sheet.titles.map((title, at) => {
    const number = String(at + 1);
    return { title, at, number, role: known.find((it) => given[it] === number) };
  });
  const isClosed = sheet.hidden && picked === undefined;
  return (
    <>
      <div className={classes.bar}>
        <Text c={sheet.read ? "dimmed" : undefined} role="status">
          {t(isClosed ? "sheetIsHidden" : sheet.read ? "sheetIsRead" : "sheetNeeds")}
        </Text>
        {isClosed && (
          <Button variant="default" flex="none" onClick={() => onPick(given)}>
            {t("readSheet")}
          </Button>
        )}
      </div>
      <div className={classes.list}>
        <Table className={classes.sample} withColumnBorders>
          <Table.Thead>
            <Table.Tr>
              {columns.map(({ title, at, number, role }) => (
                <Table.Th key={number} data-unread={role === undefined || undefined}>
                  <NativeSelect
                    size="xs"
                    label={title}
                    autoFocus={at === 0}
                    value={role ?? ""}
                    data={[{ value: "", label: t("notRead") }, ...known.map((it) => ({ value: it, label: roles(it) }))]}
                    onChange={({ currentTarget: { value } }) =>
                      onPick({ ...given, ...(role && { [role]: "" }), ...(value && { [value]: number }) })
                    }
                  />
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {[...sheet.rows.entries()].map(([key, cells]) => (
              <Table.Tr key={key}>
                {columns.map(({ at, number, role }) => (
                  <Table.Td key={number} data-unread={role === undefined || undefined}>
                    <Text lineClamp={2} inherit>
                      {cells[at]}
                    </Text>
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </div>
    </>
  );
}

export function ColumnPicker({ chosen: { path, options } }: { chosen: Chosen }): ReactNode {
  const { picks } = options;
  const [open, setOpen] = useState<string | null>(null);
  const sheets = useRead("tableSheets", [path, options], { keepPrevious: true, fromDisk: true });
  const isReady = sheets.data?.some((it) => it.read) === true;
  const actions = (
    <>
      <Button variant="default" onClick={stopPicking}>
        {common("cancel")}
      </Button>
      <Button disabled={!isReady} onClick={() => previewImport(path, options)}>
        {t("preview")}
      </Button>
    </>
  );
  const body = (all: TableSheet[]): ReactNode => {
    const sheet = all.find((it) => it.name === open) ?? all.find((it) => !it.read && !it.hidden) ?? all[0];
    if (sheet === undefined) return <Text p={20}>{t("noCells")}</Text>;
    const pick = (columns: Roles): void => {
      setOpen(sheet.name);
      const others = picks.filter((it) => it.sheet !== sheet.name);
      pickColumns({ path, options: { ...options, picks: [...others, { sheet: sheet.name, columns }] } });
    };
    return (
      <Column>
        {all.length > 1 && (
          <Tabs value={sheet.name} onChange={setOpen}>
            <Tabs.List px={20}>
              {all.map(({ name, read }) => (
                <Tabs.Tab
                  key={name}
                  value={name}
                  leftSection={
                    read ? (
                      <CircleCheck size={14} color="var(--sova-approved)" aria-hidden />
                    ) : (
                      <CircleDashed size={14} aria-hidden />
                    )
                  }
                >
                  {name}
                </Tabs.Tab>
              ))}
            </Tabs.List>
          </Tabs>
        )}
        <Sheet sheet={sheet} picked={picks.find((it) => it.sheet === sheet.name)?.columns} onPick={pick} />
      </Column>
    );
  };
  return (
    <Screen title={t("columnsOf", { name: fileName(path) })} description={t("columnsHint")} actions={actions} panes>
      <Loaded query={sheets}>{body}</Loaded>
    </Screen>
  );
}
