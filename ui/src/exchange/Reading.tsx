import { Button, Group, Switch, Text } from "@mantine/core";
import { Columns3, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { sentence } from "../shared/words";
import classes from "./Exchange.module.css";
import { type Pending, pickColumns, previewImport } from "./importing";
import { t } from "./strings";

/** How the file was read, what of it was not, and the means to read it otherwise. */
export function Reading({ pending: { path, options, preview } }: { pending: Pending }): ReactNode {
  if (!preview.hasLines && !preview.isTable && preview.notices.length === 0) return null;
  return (
    <div className={classes.bar}>
      <ul className={classes.notices}>
        {preview.notices.map(sentence).map((words) => (
          <li key={words}>
            <TriangleAlert size={14} color="var(--sova-warning)" aria-hidden />
            <Text>{words}</Text>
          </li>
        ))}
      </ul>
      <Group gap="md" wrap="nowrap" flex="none">
        {preview.hasLines && (
          <Switch
            label={t("byMachine")}
            checked={options.machine}
            onChange={(event) => previewImport(path, { ...options, machine: event.currentTarget.checked })}
          />
        )}
        {preview.isTable && (
          <Button variant="default" leftSection={<Columns3 size={14} />} onClick={() => pickColumns({ path, options })}>
            {t("columns")}
          </Button>
        )}
      </Group>
    </div>
  );
}
