import { Button, Select, Text } from "@mantine/core";
import { FolderSearch, ImageOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { PictureEntry } from "../bindings";
import { useRead } from "../shared/queries";
import { Column, Filters, Screen } from "../shared/Screen";
import { SearchField } from "../shared/SearchField";
import { Empty, Loaded, Loading } from "../shared/States";
import { common } from "../shared/strings";
import { FolderButtons } from "./Folder";
import { Gallery } from "./Gallery";
import { GROUPS, type GroupName, useWantedGroup } from "./groups";
import { PicturePane } from "./PicturePane";
import { scan, useScan } from "./scan";
import { t } from "./strings";

function Browser({ pictures }: { pictures: PictureEntry[] }): ReactNode {
  const [search, setSearch] = useState("");
  const [group, setGroup] = useState(useWantedGroup.getState);
  useEffect(() => useWantedGroup.setState("all", true), []);
  const [chosen, setChosen] = useState({ address: "", position: 0 });

  const terms = search.toLowerCase().split(/\s+/);
  const shown = pictures
    .filter(GROUPS[group])
    .filter(({ name, address }) => terms.every((term) => `${name} ${address}`.toLowerCase().includes(term)));
  // When a mark takes the chosen picture out of the group, the next one takes its place.
  const current = shown.find(({ address }) => address === chosen.address) ?? shown[chosen.position] ?? shown.at(-1);
  const choose = (address: string): void =>
    setChosen({ address, position: shown.findIndex((picture) => picture.address === address) });

  function show(group: GroupName, search: string): void {
    setChosen({ ...chosen, position: 0 });
    setGroup(group);
    setSearch(search);
  }

  return (
    <>
      <Column>
        <Filters>
          <SearchField label={t("search")} value={search} onChange={(typed) => show(group, typed)} />
          <Select<GroupName>
            w={176}
            flex="none"
            aria-label={common("show")}
            allowDeselect={false}
            value={group}
            onChange={(picked) => show(picked ?? "all", search)}
            data={(["all", "words", "waiting", "replaced", "suggested"] as const).map((value) => ({
              value,
              label: t(value),
            }))}
          />
          <Text c="dimmed" ml="auto" flex="none" role="status">
            {t("pictureCount", { count: shown.length })}
          </Text>
        </Filters>
        {current ? (
          <Gallery pictures={shown} current={current} onChoose={choose} />
        ) : pictures.length === 0 ? (
          <Empty icon={ImageOff} title={t("gameHasNone")} />
        ) : (
          <Empty icon={ImageOff} title={t("noPictures")}>
            <Button variant="default" onClick={() => show("all", "")}>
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
  const actions = pictures.data?.length ? <FolderButtons marked={pictures.data.filter(GROUPS.words).length} /> : null;
  return (
    <Screen title={t("pictures")} description={t("picturesHint")} actions={actions} panes>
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
