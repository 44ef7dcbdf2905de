// The font-fit switch, its donor, and what it does to a line of the translation.

import { Anchor, Button, Checkbox, Group, Switch, Text, Tooltip } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { FontFitEdit, FontWorkshop, GlyphSheet, LackingGlyph } from "../bindings";
import { spelled } from "../shared/characters";
import { Dialog, openDialog } from "../shared/dialogs";
import { change } from "../shared/saving";
import { runTask } from "../shared/tasks";
import { goToRow } from "../shell/navigation";
import { commands } from "../tauri";
import { useDonorField } from "./DonorField";
import classes from "./Glyphs.module.css";
import { Specimen } from "./Specimen";
import { t } from "./strings";

/** Shown until there is a translation: it has every kind of fault that the game's font has. */
export const EXAMPLE = "Ґава з’їла Євину щуку";
const MOST_LACKING = 12;

interface FitBandProps {
  workshop: FontWorkshop;
  sheet: GlyphSheet;
  onAdd: (characters: string) => void;
}

export function FitBand({ workshop, sheet, onAdd }: FitBandProps): ReactNode {
  const { fit, donor, shippedDonor } = workshop;
  const set = (edit: FontFitEdit): unknown => change(() => commands.setFontFit(edit));
  const example = { font: null, text: sheet.example ?? EXAMPLE, wrap: null };
  return (
    <section aria-label={t("fit")} className={classes.band}>
      <div className={classes.fit}>
        <div>
          <Switch
            label={t("fit")}
            fw={600}
            checked={fit.on}
            onChange={(event) => set({ on: event.currentTarget.checked })}
          />
          <Text size="xs" c="dimmed" mt={4} mb={6}>
            {t("fitHint")}
          </Text>
          <Group gap={6} wrap="nowrap">
            <Text size="xs" truncate>
              {t("donorIs", { name: donor ?? shippedDonor })}
            </Text>
            <Anchor
              component="button"
              size="xs"
              flex="none"
              mr="auto"
              onClick={() => openDialog((close) => <DonorDialog shipped={shippedDonor} close={close} />)}
            >
              {t("change")}
            </Anchor>
            <Tooltip label={t("shareTwinsHint")} refProp="rootRef">
              <Checkbox
                size="xs"
                flex="none"
                label={t("shareTwins")}
                checked={fit.twins}
                disabled={!fit.on}
                onChange={(event) => set({ twins: event.currentTarget.checked })}
              />
            </Tooltip>
          </Group>
        </div>
        <div className={classes.compare}>
          <Text size="xs" c="dimmed">
            {t("before")}
          </Text>
          <Specimen label={t("before")} request={{ ...example, state: { kind: "stock" } }} />
          <Text size="xs" c="dimmed">
            {t("after")}
          </Text>
          <Specimen label={t("after")} request={{ ...example, state: { kind: "translated", recipe: null } }} />
        </div>
      </div>
      {sheet.lacking.length > 0 && <Lacking glyphs={sheet.lacking} onAdd={onAdd} />}
    </section>
  );
}

function Lacking({ glyphs, onAdd }: { glyphs: LackingGlyph[]; onAdd: FitBandProps["onAdd"] }): ReactNode {
  return (
    <Group gap={6} mt="xs" c="var(--sova-warning)" role="status">
      <TriangleAlert size={15} />
      <Text fw={500}>{t("lacking")}</Text>
      {glyphs.slice(0, MOST_LACKING).map(({ character, lines, firstLine }) => {
        const label = t("lackingIn", { code: spelled(character), count: lines });
        return (
          <Tooltip key={character} label={label}>
            <Button variant="default" size="compact-xs" miw={24} aria-label={label} onClick={() => goToRow(firstLine)}>
              {character}
            </Button>
          </Tooltip>
        );
      })}
      {glyphs.length > MOST_LACKING && <Text>{t("more", { more: glyphs.length - MOST_LACKING })}</Text>}
      <Anchor component="button" size="sm" ml={6} onClick={() => onAdd(glyphs.map((it) => it.character).join(""))}>
        {t("addThem")}
      </Anchor>
    </Group>
  );
}

function DonorDialog({ shipped, close }: { shipped: string; close: () => void }): ReactNode {
  const { file, name, ready, field } = useDonorField(shipped);
  async function run(): Promise<void> {
    if ((await runTask(t("drawingDonor"), (progress) => commands.setFitDonor(file, progress))) !== undefined) close();
  }
  return (
    <Dialog
      title={t("donorTitle")}
      size={520}
      onClose={close}
      submit={{ label: t("useFont", { name }), run, disabled: !ready }}
    >
      <Text c="dimmed" mb="sm">
        {t("donorBody", { name: shipped })}
      </Text>
      {field}
    </Dialog>
  );
}
