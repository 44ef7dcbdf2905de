import { Button, SegmentedControl, Text } from "@mantine/core";
import { FolderSearch, ImageOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { PictureEntry } from "../bindings";
import { useRead } from "../shared/queries";
import { Column, Filters, Screen } from "../shared/Screen";
import { SearchField } from "../shared/SearchField";
import { Empty, Loaded, Loading } from "../shared/States";
import { common } from "../shared/strings";
import { Gallery } from "./Gallery";
import { PicturePane } from "./PicturePane";
import { scan, useScan } from "./scan";
import { t } from "./strings";

const GROUPS = {
  all: () => true,
  words: (picture) => picture.hasWords,
  replaced: (picture) => picture.replacement !== null,
} satisfies Record<string, (picture: PictureEntry) => boolean>;
type GroupName = keyof typeof GROUPS;

function Browser({ pictures }: { pictures: PictureEntry[] }): ReactNode {
  const [search, setSearch] = useState("");
  const [group, setGroup] = useState<GroupName>("all");
  const [chosen, setChosen] = useState<string>();

  const terms = search.toLowerCase().split(/\s+/);
  const shown = pictures
    .filter(GROUPS[group])
    .filter(({ name, address }) => terms.every((term) => `${name} ${address}`.toLowerCase().includes(term)));
  const current = shown.find(({ address }) => address === chosen) ?? shown[0];

  function showAll(): void {
    setSearch("");
    setGroup("all");
  }

  return (
    <>
      <Column>
        <Filters>
          <SearchField label={t("search")} value={search} onChange={setSearch} />
          <SegmentedControl<GroupName>
            size="xs"
            flex="none"
            aria-label={common("show")}
            value={group}
            onChange={setGroup}
            data={(["all", "words", "replaced"] as const).map((value) => ({ value, label: t(value) }))}
          />
          <Text c="dimmed" ml="auto" flex="none" role="status">
            {t("pictureCount", { count: shown.length })}
          </Text>
        </Filters>
        {current ? (
          <Gallery pictures={shown} current={current} onChoose={setChosen} />
        ) : (
          <Empty icon={ImageOff} title={t("noPictures")}>
            <Button variant="default" onClick={showAll}>
              {t("showAll")}
            </Button>
          </Empty>
        )}
      </Column>
      {current && <PicturePane key={current.address} picture={current} />}
    </>
  );
}

export default function PicturesScreen(): ReactNode {
  const state = useScan();
  const pictures = useRead("pictures", [], { enabled: state === "done" });
  return (
    <Screen title={t("pictures")} description={t("picturesHint")} panes>
      {state === undefined && <Loading />}
      {state === "done" && <Loaded query={pictures}>{(all) => <Browser pictures={all} />}</Loaded>}
      {state === "unavailable" && <Empty icon={FolderSearch} title={t("notScanned")} hint={t("needsGame")} />}
      {state === "due" && (
        <Empty icon={FolderSearch} title={t("notScanned")} hint={t("notScannedHint")}>
          <Button onClick={scan}>{t("scan")}</Button>
        </Empty>
      )}
    </Screen>
  );
}
