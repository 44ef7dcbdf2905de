// Where the rest of the window says that conflicts are open.
import { Anchor, Button, Text, Tooltip } from "@mantine/core";
import { Split } from "lucide-react";
import type { ReactNode } from "react";
import { formatNumber } from "../shared/i18n";
import { readNow, useRead } from "../shared/queries";
import { goTo } from "../shell/navigation";
import { t } from "./strings";

export function useConflictCount(): number {
  return useRead("conflicts", [0, 0]).data?.[0] ?? 0;
}

export async function conflictCount(): Promise<number> {
  return (await readNow("conflicts", [0, 0]))[0];
}

/** The top bar's way to the list. */
export function ConflictsButton(): ReactNode {
  const count = useConflictCount();
  if (count === 0) return null;
  const label = t("count", { count });
  return (
    <Tooltip label={label}>
      <Button
        variant="light"
        color="yellow"
        c="light-dark(var(--sova-warning), var(--button-color))"
        size="compact-xs"
        flex="none"
        aria-label={label}
        leftSection={<Split size={13} />}
        onClick={() => goTo("conflicts")}
      >
        <Text span inherit visibleFrom="lg">
          {label}
        </Text>
        <Text span inherit hiddenFrom="lg">
          {formatNumber(count)}
        </Text>
      </Button>
    </Tooltip>
  );
}

/** A paragraph for a pack or a release. */
export function OpenConflicts({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Text mt={6}>
      {t("open", { count })}{" "}
      <Anchor component="button" type="button" inherit onClick={() => goTo("conflicts")}>
        {t("showConflicts")}
      </Anchor>
    </Text>
  );
}
