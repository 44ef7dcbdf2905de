import { Anchor, Text, TextInput } from "@mantine/core";
import { BookSearch, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Search, Usage } from "../../bindings";
import { Dialog } from "../../shared/dialogs";
import { useRead } from "../../shared/queries";
import { Empty, Loaded } from "../../shared/States";
import { goToRow } from "../../shell/navigation";
import { SEARCH_OPTIONS_WIDTH, SearchOptions } from "../filter/SearchOptions";
import { Marked } from "../Marked";
import classes from "./Panels.module.css";
import { originName } from "./Suggestions";
import { t } from "./strings";

function Pair({
  usage: { source, text, inSource, inText, origin },
  close,
}: {
  usage: Usage;
  close: () => void;
}): ReactNode {
  return (
    <div className={classes.usage}>
      <div>
        <Marked text={source} found={inSource} />
      </div>
      <div>
        <Marked text={text} found={inText} />
      </div>
      {origin.kind === "line" ? (
        <Anchor
          component="button"
          type="button"
          size="xs"
          ta="right"
          truncate
          onClick={() => {
            close();
            goToRow(origin.line);
          }}
        >
          {origin.line}
        </Anchor>
      ) : (
        <Text size="xs" c="dimmed" ta="right" truncate>
          {originName(origin)}
        </Text>
      )}
    </div>
  );
}

export default function Concordance({ first, close }: { first: string; close: () => void }): ReactNode {
  const [search, setSearch] = useState<Search>({ text: first });
  const found = useRead("concordance", [search], { enabled: Boolean(search.text), keepPrevious: true });
  return (
    <Dialog title={t("concordance")} size={860} onClose={close}>
      <TextInput
        aria-label={t("lookUp")}
        placeholder={t("lookUp")}
        spellCheck={false}
        value={search.text}
        onChange={(event) => setSearch({ ...search, text: event.currentTarget.value })}
        rightSection={<SearchOptions search={search} onChange={setSearch} />}
        rightSectionWidth={SEARCH_OPTIONS_WIDTH}
        data-autofocus
      />
      <div className={classes.usages}>
        {search.text ? (
          <Loaded query={found}>
            {({ usages }) =>
              usages.length === 0 ? (
                <Empty icon={SearchX} title={t("noUsages")} />
              ) : (
                usages.map((usage) => <Pair key={`${usage.source}\0${usage.text}`} usage={usage} close={close} />)
              )
            }
          </Loaded>
        ) : (
          <Empty icon={BookSearch} title={t("lookUpHint")} />
        )}
      </div>
      <Text size="xs" c="dimmed" mih="1lh" role="status">
        {search.text && found.data && t("usages", { total: found.data.total })}
      </Text>
    </Dialog>
  );
}
