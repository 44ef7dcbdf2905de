import { Badge, Switch, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { DialogFixStatus } from "../bindings";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import classes from "./Assembly.module.css";
import { t } from "./strings";

const COLOURS = { stock: "gray", applied: "teal", unrecognised: "red" };

export function DialogFix({ status: { on, patches, awaitsPack } }: { status: DialogFixStatus }): ReactNode {
  const known = patches.every((patch) => patch.state !== "unrecognised");
  return (
    <section aria-label={t("fix")} className={classes.fix}>
      <div>
        <Switch label={t("fix")} fw={600} checked={on} onChange={() => change(() => commands.setDialogFix(!on))} />
        <Text c="dimmed" mt={6}>
          {t("fixEffect")}
        </Text>
        <Text role="status" c={known ? "var(--sova-accent)" : "var(--sova-error)"}>
          {known ? awaitsPack && t("awaitsPack") : t("cannotFix")}
        </Text>
      </div>
      <ul className={classes.patches}>
        {patches.map(({ kind, method, state }) => (
          <li key={kind}>
            <span>{t(kind)}</span>
            <code title={method}>{method.slice(method.lastIndexOf(".") + 1)}</code>
            <Badge color={COLOURS[state]}>{t(state)}</Badge>
          </li>
        ))}
      </ul>
    </section>
  );
}
