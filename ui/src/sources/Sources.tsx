import { Text } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useRef } from "react";
import type { Skipped } from "../bindings";
import { languageName } from "../shared/i18n";
import { useRead } from "../shared/queries";
import { Column, Screen } from "../shared/Screen";
import { SearchField } from "../shared/SearchField";
import { Loaded } from "../shared/States";
import { clause } from "../shared/words";
import { onKeys } from "../shell/chords";
import { useProject } from "../shell/navigation";
import { List } from "./List";
import { Seen } from "./Seen";
import classes from "./Sources.module.css";
import { t } from "./strings";
import { useSourcesView } from "./switching";

function Unreadable({ files }: { files: Skipped[] }): ReactNode {
  if (files.length === 0) return null;
  return (
    <details className={classes.unreadable}>
      <summary>
        <TriangleAlert size={14} />
        {t("unreadable", { count: files.length })}
      </summary>
      <ul>
        {files.map(({ name, reason }) => (
          <li key={name}>
            {name}
            <Text span inherit c="dimmed">{`: ${clause(reason)}`}</Text>
          </li>
        ))}
      </ul>
    </details>
  );
}

export default function Sources(): ReactNode {
  const found = useRead("sources", [], { steady: true });
  const seen = useSourcesView((view) => view.seen);
  const language = languageName(useProject().sourceLanguage);
  const body = useRef<HTMLDivElement>(null);
  const setSeen = (seen: string): void => useSourcesView.setState({ seen });
  const toFirstHit = (): void => body.current?.querySelector<HTMLElement>("[data-hit]")?.focus();
  const search = (
    <SearchField
      label={t("seen")}
      size="sm"
      w={300}
      value={seen}
      onChange={setSeen}
      autoFocus
      onKeyDown={onKeys({ Escape: () => setSeen(""), Enter: toFirstHit, ArrowDown: toFirstHit })}
    />
  );
  return (
    <Screen title={t("title")} description={t("description", { language })} actions={search} panes>
      <Loaded query={found}>
        {({ sources, own, unreadable }) => (
          <Column>
            <div ref={body} className={classes.body}>
              {seen.trim() === "" ? <List sources={sources} own={own} /> : <Seen words={seen} sources={sources} />}
            </div>
            <Unreadable files={unreadable} />
          </Column>
        )}
      </Loaded>
    </Screen>
  );
}
