import { Text, Title, UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import type { SourceRow } from "../bindings";
import { useRead } from "../shared/queries";
import { goToRow } from "../shell/navigation";
import { Flag, FullName, reasonOf, Stacked } from "./parts";
import classes from "./Sources.module.css";
import { t } from "./strings";

/** Why a source is on or off, and its strings. */
export function Details({ source }: { source: SourceRow }): ReactNode {
  const strings = useRead("stringsOf", [source.name], { steady: true }).data;
  const more = strings ? strings.total - strings.first.length : 0;
  return (
    <aside className={classes.details} aria-label={t("details")}>
      <header>
        <Title order={2} fz="sm">
          <FullName name={source.name} />
        </Title>
        <Text size="xs" c="dimmed" mt={4}>
          {reasonOf(source, "hint")} {!source.switchable && t("notListed")}
        </Text>
        {source.on !== source.defaultOn && (
          <Text size="xs" c="var(--sova-accent)" mt={4}>
            {t(source.on ? "turnedOnByYou" : "turnedOffByYou")}
          </Text>
        )}
      </header>
      <ul>
        {strings?.first.map(({ line, text, place, flagged }) => (
          <li key={line}>
            <UnstyledButton onClick={() => goToRow(line)} title={text}>
              <Stacked below={place}>
                {flagged && <Flag />}
                {text}
              </Stacked>
            </UnstyledButton>
          </li>
        ))}
        {more > 0 && <li className={classes.more}>{t("andMore", { more })}</li>}
      </ul>
    </aside>
  );
}
