import { Checkbox, Group, TextInput } from "@mantine/core";
import { Replace } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Scope, Search } from "../../bindings";
import { Empty } from "../../shared/States";
import { SEARCH_OPTIONS_WIDTH, SearchOptions } from "../filter/SearchOptions";
import BulkDialog from "./BulkDialog";
import { t } from "./strings";

export default function ReplaceDialog({
  first,
  scope,
  close,
}: {
  first: Search;
  scope: Scope;
  close: () => void;
}): ReactNode {
  const [search, setSearch] = useState(first);
  const [replacement, setReplacement] = useState("");
  const [inTags, setInTags] = useState(false);
  return (
    <BulkDialog
      action={{ kind: "replace", search, replacement, inTags }}
      scope={scope}
      close={close}
      placeholder={search.text ? undefined : <Empty icon={Replace} title={t("typeToFind")} hint={t("previewHint")} />}
    >
      <Group grow align="flex-end">
        <TextInput
          label={t("find")}
          spellCheck={false}
          value={search.text ?? ""}
          onChange={(event) => setSearch({ ...search, text: event.currentTarget.value })}
          rightSection={<SearchOptions search={search} onChange={setSearch} />}
          rightSectionWidth={SEARCH_OPTIONS_WIDTH}
          data-autofocus
        />
        <TextInput
          label={t("replaceWith")}
          placeholder={search.regex ? t("groups") : undefined}
          spellCheck={false}
          value={replacement}
          onChange={(event) => setReplacement(event.currentTarget.value)}
        />
      </Group>
      <Checkbox
        size="xs"
        my="sm"
        label={t("inTags")}
        checked={inTags}
        onChange={(event) => setInTags(event.currentTarget.checked)}
      />
    </BulkDialog>
  );
}
