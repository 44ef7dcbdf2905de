import { Checkbox, Group, Input, SegmentedControl, Select, Slider, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { MessageSquare } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AutoFit, FitMode, FitPlan, FitRequest, FitSummary } from "../bindings";
import { Dialog, openDialog } from "../shared/dialogs";
import { formatNumber } from "../shared/i18n";
import { LongTable } from "../shared/LongTable";
import { useRead } from "../shared/queries";
import { Empty, Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import classes from "./Boxes.module.css";
import { sizeText, t } from "./strings";

const MODES = { auto: "modeAuto", measured: "modeMeasured", ratio: "modeRatio", off: "modeOff" } as const;

export async function openAutoFit(summary: FitSummary): Promise<void> {
  await openDialog((close) => <AutoFitDialog summary={summary} close={close} />);
}

function Plan({ plan: { boxes } }: { plan: FitPlan }): ReactNode {
  if (boxes.length === 0) return <Empty icon={MessageSquare} title={t("allStock")} hint={t("allStockHint")} />;
  return (
    <LongTable
      label={t("changes")}
      columns="116px minmax(0, 1fr) 88px 88px 96px"
      headings={[t("box"), t("text"), t("stock"), t("current"), t("proposed")]}
      rowHeight={28}
      page={{ total: boxes.length, first: 0, rows: boxes }}
      rowKey={(box) => `${box.line} ${box.msgEnum} ${box.slot}`}
      cells={({ msgEnum, slot, text, stock, current, proposed }) => [
        <span key="box" className={classes.note}>
          {msgEnum} · {t("slot", { slot })}
        </span>,
        text,
        sizeText(stock),
        sizeText(current),
        <span key="proposed" className={sizeText(proposed) === sizeText(current) ? classes.quiet : classes.changed}>
          {sizeText(proposed)}
        </span>,
      ]}
    />
  );
}

function AutoFitDialog({ summary, close }: { summary: FitSummary; close: () => void }): ReactNode {
  const [request, setRequest] = useState<FitRequest>({ settings: summary.settings, releaseHand: false });
  const [settled] = useDebouncedValue(request, 100);
  const plan = useRead("planAutofit", [settled], { keepPrevious: true });
  const { settings } = request;
  const set = (next: Partial<AutoFit>): void => setRequest({ ...request, settings: { ...settings, ...next } });

  const { rule, slot, calibration, unfit } = plan.data?.summary ?? summary;
  const byRatio = rule === "ratio" && settings.mode !== "off";
  const slots = [
    { value: "auto", label: t("slotAuto", { slot: calibration.englishSlot }) },
    ...calibration.agreeing.map((_, slot) => ({ value: String(slot), label: t("slot", { slot }) })),
  ];
  const changed = plan.data?.changed ?? 0;

  async function apply(): Promise<void> {
    const made = await change(() => commands.setAutofit(request));
    if (made === undefined) return;
    close();
    if (made) notifyUndoable(t("applied"), made);
  }

  return (
    <Dialog title={t("autoFit")} size={820} onClose={close} submit={{ label: common("apply"), run: apply }}>
      <Group align="flex-start" gap="xl" wrap="nowrap">
        <Input.Wrapper label={t("mode")} labelElement="div" flex={1}>
          <SegmentedControl
            fullWidth
            size="xs"
            aria-label={t("mode")}
            data={Object.entries(MODES).map(([value, label]) => ({ value: value as FitMode, label: t(label) }))}
            value={settings.mode}
            onChange={(mode) => set({ mode })}
          />
          <Text c="dimmed" size="xs" mt={6} mih={34}>
            {t(settings.mode === "off" ? "aboutOff" : byRatio ? "aboutRatio" : "aboutMeasured")}
          </Text>
        </Input.Wrapper>
        <div style={{ width: 280 }}>
          <Select
            size="xs"
            label={t("slotField")}
            labelProps={{ fz: "sm" }}
            allowDeselect={false}
            data={slots}
            value={String(settings.slot ?? "auto")}
            onChange={(value) => set({ slot: value === "auto" ? null : Number(value) })}
          />
          <Text c="dimmed" size="xs" mt={6}>
            {t("agreement", { agreeing: calibration.agreeing[slot] ?? 0, boxes: calibration.boxes })}
          </Text>
        </div>
      </Group>
      <Group gap="sm" mt="xs" wrap="nowrap">
        <Text c={byRatio ? undefined : "dimmed"}>{t("padding")}</Text>
        <Slider
          w={150}
          size="sm"
          min={1}
          max={1.5}
          step={0.01}
          label={null}
          thumbLabel={t("padding")}
          disabled={!byRatio}
          value={settings.padding}
          onChange={(padding) => set({ padding })}
        />
        <Text w={48} c={byRatio ? undefined : "dimmed"}>
          ×{formatNumber(settings.padding)}
        </Text>
        <Checkbox
          label={t("scaleHeight")}
          disabled={!byRatio}
          checked={settings.scaleHeight}
          onChange={(event) => set({ scaleHeight: event.currentTarget.checked })}
        />
        {summary.byHand > 0 && (
          <Checkbox
            ml="auto"
            label={t("releaseAll", { boxes: summary.byHand })}
            checked={request.releaseHand}
            onChange={(event) => setRequest({ ...request, releaseHand: event.currentTarget.checked })}
          />
        )}
      </Group>
      <Group justify="space-between" mt="md" mb={6} role="status">
        <Text fw={600}>{changed === 0 ? t("noChange") : t("willChange", { count: changed })}</Text>
        {unfit > 0 && <Text c="var(--sova-warning)">{t("willNotFit", { count: unfit })}</Text>}
      </Group>
      <div className={classes.plan}>
        <Loaded query={plan}>{(plan) => <Plan plan={plan} />}</Loaded>
      </div>
    </Dialog>
  );
}
