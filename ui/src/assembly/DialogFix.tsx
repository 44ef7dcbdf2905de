import { Badge, Switch, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { DialogFixStatus, FixLeftOut } from "../bindings";
import { change } from "../shared/saving";
import { say } from "../shared/words";
import { commands } from "../tauri";
import classes from "./Assembly.module.css";
import { t } from "./strings";

const COLOURS = { stock: "gray", applied: "teal", unrecognised: "red" };

/** A paragraph for the report of a pack or a release. */
export function LeftOut({ fix }: { fix: FixLeftOut | null }): ReactNode {
  if (fix === null) return null;
  const parts = fix.unknown.map(({ kind }) => say({ code: "patchKind", kind })).join(", ");
  return (
    <Text mt={6}>
      {say({ code: "fixLeftOut", off: fix.off })}
      {fix.off ? "." : ` ${parts}.`}
    </Text>
  );
}

export function DialogFix({ status: { on, patches, awaitsPack } }: { status: DialogFixStatus }): ReactNode {
  const known = patches.every((patch) => patch.state !== "unrecognised");
  return (
    <section aria-label={t("fix")} className={classes.fix}>
      <div>
        <Switch label={t("fix")} fw={600} checked={on} onChange={() => change(() => commands.setDialogFix(!on))} />
        <Text c="dimmed" mt={6}>
          {t("fixEffect")}
        </Text>
        {!known && <Text c="var(--sova-error)">{t("cannotFix")}</Text>}
        <Text role="status" c="var(--sova-accent)">
          {awaitsPack && t("awaitsPack")}
        </Text>
      </div>
      <ul className={classes.patches}>
        {patches.map(({ kind, method, state }) => (
          <li key={kind}>
            <span>{say({ code: "patchKind", kind })}</span>
            <code title={method}>{method.slice(method.lastIndexOf(".") + 1)}</code>
            <Badge color={COLOURS[state]}>{t(state)}</Badge>
          </li>
        ))}
      </ul>
    </section>
  );
}
