import { Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { LabelDimension, LabelReport } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { useStoredNumber } from "../shared/storedField";
import { onKeys } from "../shell/chords";
import { commands } from "../tauri";
import classes from "./Labels.module.css";
import { t } from "./strings";

function rounded(length: number | null): number {
  return Math.round((length ?? 0) * 100) / 100;
}

/** One of a label's sizes as a pack will set it. Typing sets it by hand, and an empty field gives it back. */
export function Measure({ report, dimension }: { report: LabelReport; dimension: LabelDimension }): ReactNode {
  const { stock, packed, byHand, canBeSet } = report[dimension];
  const { text, refusal, type, finish, cancel } = useStoredNumber({
    field: `label ${report.label} ${dimension}`,
    stored: rounded(packed),
    save: (text) => commands.setLabel(report.label, [[dimension, text.trim() === "" ? null : text]]),
  });
  const isRange = dimension === "size" && report.sizesItself;
  const was = stock !== packed && t("stock", { value: rounded(stock) });
  const refused = refusal !== undefined;
  return (
    <>
      <TextInput
        size="xs"
        inputMode="decimal"
        label={t(isRange ? "largest" : dimension)}
        description={was || (isRange && t("drawnAt", { value: rounded(report.drawnAt) }))}
        inputWrapperOrder={["label", "input", "description", "error"]}
        error={refused}
        title={canBeSet ? undefined : t("driven")}
        disabled={!canBeSet}
        data-hand={byHand || undefined}
        value={packed !== null ? text : report.doubt ? "?" : t("grows")}
        onChange={(event) => type(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={finish}
        onKeyDown={onKeys({ Enter: finish, Escape: cancel })}
      />
      {refused && (
        <Text component="div" role="alert" size="xs" c="var(--sova-error)" className={classes.refusal}>
          <ErrorText error={refusal} />
        </Text>
      )}
    </>
  );
}
