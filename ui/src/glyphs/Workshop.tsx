import { Button, Checkbox, Group, SegmentedControl, Text, Textarea, Tooltip } from "@mantine/core";
import { ArrowLeft, Plus, SearchX } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { GlyphSheet } from "../bindings";
import { openDialog } from "../shared/dialogs";
import { notify } from "../shared/notify";
import { useRead } from "../shared/queries";
import { Column, Screen } from "../shared/Screen";
import { SearchField } from "../shared/SearchField";
import { Empty, Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { AddDialog } from "./AddDialog";
import { AtlasView } from "./AtlasView";
import { GlyphGrid } from "./GlyphGrid";
import classes from "./Glyphs.module.css";
import { Inspector } from "./Inspector";
import { WrappedSpecimen } from "./Specimen";
import { findGlyphs, typedCharacters } from "./search";
import { t } from "./strings";

/** A bitmap font glyph by glyph. */
export function Workshop({ font, onBack }: { font: string; onBack: () => void }): ReactNode {
  const [selected, select] = useState<string>();
  const sheet = useRead("glyphSheet", [font]);
  const needed = useRead("neededGlyphs", [font]);

  async function add(characters: string, redraw = false): Promise<void> {
    const added = await openDialog<string>((close) => (
      <AddDialog shipped={sheet.data?.donor ?? ""} {...{ font, characters, redraw, close }} />
    ));
    if (added !== undefined) select(added);
  }

  const actions = (
    <>
      <Button variant="default" leftSection={<ArrowLeft size={14} />} onClick={onBack}>
        {t("back")}
      </Button>
      <Button variant="default" onClick={() => exportAtlas(font)}>
        {t("exportAtlas")}
      </Button>
      <Button
        variant="light"
        leftSection={<Plus size={14} />}
        disabled={needed.isPending}
        onClick={() => add(needed.data ?? "")}
      >
        {t("addGlyphs")}
      </Button>
    </>
  );
  return (
    <Screen title={font} description={t("description")} actions={actions} panes>
      <Loaded query={sheet}>{(sheet) => <Browser {...{ font, sheet, selected, select, add }} />}</Loaded>
    </Screen>
  );
}

interface BrowserProps {
  font: string;
  sheet: GlyphSheet;
  selected: string | undefined;
  select: (character: string) => void;
  add: (characters: string, redraw?: boolean) => void;
}

function Browser({ font, sheet, selected, select, add }: BrowserProps): ReactNode {
  const [view, setView] = useState("glyphs");
  const [query, setQuery] = useState("");
  const [changedOnly, setChangedOnly] = useState(false);
  const found = useMemo(() => findGlyphs(sheet.glyphs, query, changedOnly), [sheet, query, changedOnly]);
  const glyph =
    found.find((it) => it.character === selected) ??
    found.find((it) => (query === "" && !changedOnly ? it.character === "A" : true)) ??
    sheet.glyphs.find((it) => it.character === selected);
  const selectFromAtlas = (character: string): void => {
    setQuery("");
    setChangedOnly(false);
    select(character);
  };

  return (
    <div className={classes.browser}>
      <Column>
        <Group gap="sm" wrap="nowrap" className={classes.toolbar}>
          <SegmentedControl
            size="xs"
            flex="none"
            aria-label={t("view")}
            value={view}
            onChange={setView}
            data={[
              { value: "glyphs", label: t("glyphs") },
              { value: "atlas", label: t("atlas") },
            ]}
          />
          <SearchField
            label={t("search")}
            w={160}
            flex="none"
            placeholder={t("searchHint")}
            value={query}
            onChange={setQuery}
          />
          <Checkbox
            size="xs"
            flex="none"
            label={t("changedOnly")}
            checked={changedOnly}
            onChange={(event) => setChangedOnly(event.currentTarget.checked)}
          />
          {sheet.fullWidth > 0 && (
            <Tooltip label={t("respaceHint", { count: sheet.fullWidth })} refProp="rootRef">
              <Checkbox
                size="xs"
                flex="none"
                label={t("respaceAll")}
                checked={sheet.respacing}
                onChange={() => change(() => commands.setRespacing(font, !sheet.respacing))}
              />
            </Tooltip>
          )}
          <Text size="xs" c="dimmed" ml="auto" truncate>
            {view === "atlas"
              ? `${sheet.width}×${sheet.height} ${sheet.format}`
              : t("glyphCount", { count: found.length })}
          </Text>
        </Group>
        {view === "atlas" ? (
          <AtlasView font={font} sheet={sheet} selected={glyph} onSelect={selectFromAtlas} />
        ) : found.length > 0 ? (
          <GlyphGrid font={font} glyphs={found} selected={glyph?.character} onSelect={select} />
        ) : (
          <Empty icon={SearchX} title={t(query === "" ? "noChanges" : "noGlyphs")}>
            <Button variant="default" onClick={() => add(typedCharacters(query))}>
              {t("addGlyphs")}
            </Button>
          </Empty>
        )}
        <TryText font={font} first={sheet.example} />
      </Column>
      <aside aria-label={t("inspector")} className={classes.inspector}>
        {glyph && <Inspector font={font} glyph={glyph} onRedraw={() => add(glyph.character, true)} />}
      </aside>
    </div>
  );
}

function TryText({ font, first }: { font: string; first: string }): ReactNode {
  const [text, setText] = useState(first);
  return (
    <div className={classes.tryText}>
      <Textarea
        size="xs"
        rows={2}
        label={t("tryText")}
        value={text}
        spellCheck={false}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      <div className={`${classes.night} ${classes.tried}`}>
        <WrappedSpecimen label={t("preview")} request={{ font, text, state: { kind: "translated", recipe: null } }} />
      </div>
    </div>
  );
}

async function exportAtlas(font: string): Promise<void> {
  const file = await commands.pickPath(t("exportTitle"), { kind: "save", name: `${font}.png`, extensions: ["png"] });
  if (file === null) return;
  if ((await change(() => commands.exportAtlas(font, file))) !== undefined) notify(t("exported", { file }));
}
