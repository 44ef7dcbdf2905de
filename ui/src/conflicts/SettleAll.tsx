import { Radio, Stack, Text } from "@mantine/core";
import { type ReactNode, useMemo, useState } from "react";
import type { Conflict, ConflictSide, Settlement } from "../bindings";
import { Dialog, openDialog } from "../shared/dialogs";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { settle, settlement } from "./settling";
import { t } from "./strings";

interface Way {
  label: string;
  settlements: Settlement[];
}

/** A way passes over a conflict in which it names no side, or several. */
function waysOf(conflicts: Conflict[]): Way[] {
  const way = (label: string, pick: (sides: ConflictSide[]) => ConflictSide[]): Way => ({
    label,
    settlements: conflicts.flatMap((conflict) => {
      const [side, another] = pick(conflict.sides);
      return side && !another ? [settlement(conflict, { side: side.id })] : [];
    }),
  });
  const authors = [...new Set(conflicts.flatMap(({ sides }) => sides.map(({ author }) => author)))].filter(Boolean);
  return [
    way(t("keepInUse"), (sides) => sides.slice(0, 1)),
    way(t("keepOther"), (sides) => sides.slice(1)),
    ...authors
      .sort()
      .map((author) => way(t("keepAuthor", { author }), (all) => all.filter((it) => it.author === author))),
  ].filter(({ settlements }) => settlements.length > 0);
}

function SettleAll({ conflicts, close }: { conflicts: Conflict[]; close: (chosen?: Way) => void }): ReactNode {
  const ways = useMemo(() => waysOf(conflicts), [conflicts]);
  const [label, setLabel] = useState<string | null>(null);
  const chosen = ways.find((way) => way.label === label);
  const button = chosen ? t("settleCount", { count: chosen.settlements.length }) : t("settle");
  return (
    <Dialog
      title={t("settleAllTitle")}
      onClose={close}
      submit={{ label: button, run: () => close(chosen), disabled: chosen === undefined }}
    >
      <Radio.Group label={t("whichToKeep")} value={label} onChange={setLabel}>
        <Stack gap="xs" mt="xs" mb="md">
          {ways.map(({ label, settlements }, place) => (
            <Radio
              key={label}
              value={label}
              label={label}
              description={t("count", { count: settlements.length })}
              data-autofocus={place === 0 || undefined}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Text c="dimmed">{t("settleAllHint")}</Text>
    </Dialog>
  );
}

/** Only the conflicts that there are now: one that arrives while the dialog is open stays. */
export async function settleAll(count: number): Promise<void> {
  const [, conflicts] = (await change(() => commands.conflicts(0, count), "line")) ?? [];
  if (conflicts === undefined) return;
  const chosen = await openDialog<Way>((close) => <SettleAll conflicts={conflicts} close={close} />);
  if (chosen !== undefined) await settle(chosen.settlements, "broad");
}
