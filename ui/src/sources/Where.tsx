import { Anchor, Text } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import type { Row } from "../bindings";
import { Panel } from "../lines/panels/Panel";
import { FullName } from "./parts";
import classes from "./Sources.module.css";
import { t } from "./strings";
import { goToSource } from "./switching";

const FACTS = ["key", "scene", "object"] as const;

/** Beside the editor: where in the game a line was found. */
export function Where({ row: { context } }: { row: Row }): ReactNode {
  if (context === null) return null;
  return (
    <Panel title={t("where")}>
      {context.alsoKey && (
        <Text size="xs" c="var(--sova-warning)" mb={6}>
          {t("flaggedHint")}
        </Text>
      )}
      <dl className={classes.facts}>
        {FACTS.filter((fact) => context[fact]).map((fact) => (
          <Fragment key={fact}>
            <dt>{t(fact)}</dt>
            <dd>{fact === "object" ? context.object.replaceAll("/", " › ") : context[fact]}</dd>
          </Fragment>
        ))}
        <dt>{t("source")}</dt>
        <dd>
          <Anchor component="button" inherit ta="left" onClick={() => goToSource(context.source)}>
            <FullName name={context.source} />
          </Anchor>
        </dd>
      </dl>
    </Panel>
  );
}
