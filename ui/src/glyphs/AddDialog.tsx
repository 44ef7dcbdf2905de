// Adding or redrawing glyphs, with a preview that follows every control.

import { Checkbox, Group, SimpleGrid, Slider, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { GlyphPlan, GlyphRecipe } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { spelled } from "../shared/characters";
import { Dialog } from "../shared/dialogs";
import { formatNumber } from "../shared/i18n";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { useDonorField } from "./DonorField";
import classes from "./Glyphs.module.css";
import { WrappedSpecimen } from "./Specimen";
import { t } from "./strings";

/** Lists of characters are cut to this many, since a pasted text can hold thousands. */
const MOST_LISTED = 24;

interface AddDialogProps {
  font: string;
  shipped: string;
  characters: string;
  /** Opened on a glyph that the font has, to draw it anew. */
  redraw: boolean;
  /** Given the first glyph that was added. */
  close: (added?: string) => void;
}

function shortened(items: string[]): string {
  return items.slice(0, MOST_LISTED).join(" ") + (items.length > MOST_LISTED ? "…" : "");
}

function supplied(plan: GlyphPlan, twins: boolean): string[] {
  return [...plan.drawn, ...(twins ? plan.twins.map(([character]) => character) : [])];
}

export function AddDialog({ font, shipped, characters: first, redraw, close }: AddDialogProps): ReactNode {
  const [characters, setCharacters] = useState(first);
  const [chosenTwins, setTwins] = useState<boolean>();
  const [replace, setReplace] = useState(redraw);
  const [look, setLook] = useState({ size: 0, weight: 0 });
  const [nudge, setNudge] = useState({ left: 0, top: 0, advance: 0 });
  const donor = useDonorField(t("donorFile"), t("donorEmpty", { name: shipped }));

  // Someone who picks a donor or asks for a redraw wants to see it drawn.
  const twins = chosenTwins ?? (!redraw && donor.file === null);
  const recipe: GlyphRecipe = { characters, donor: donor.file, twins, replace, look, nudge };
  const planned = useRead("planGlyphs", [font, recipe], { keepPrevious: true, fromDisk: true });
  const plan = planned.data;

  async function add(): Promise<void> {
    const done = await change(() => commands.addGlyphs(font, recipe));
    if (done === undefined) return;
    const added = supplied(done[0], twins);
    close(added[0]);
    notifyUndoable(t("added", { characters: shortened(added) }), done[1]);
  }

  const possible = donor.ready && plan !== undefined && plan.lacking === "" && supplied(plan, twins).length > 0;
  const lacking = plan?.lacking && t("donorLacks", { name: plan.donor, characters: spelled(plan.lacking.slice(0, 6)) });
  const pixels = (amount: number): string => t("pixels", { amount: signed(amount) });
  return (
    <Dialog
      title={t("addTitle", { name: font })}
      size={860}
      onClose={close}
      submit={{ label: t("add"), run: add, disabled: !possible }}
    >
      <SimpleGrid cols={2} spacing="md">
        <TextInput
          data-autofocus
          styles={{ input: { letterSpacing: 4, fontSize: 16 } }}
          label={t("characters")}
          value={characters}
          spellCheck={false}
          onChange={(event) => setCharacters(event.currentTarget.value)}
          error={planned.isError ? <ErrorText error={planned.error} /> : lacking}
        />
        <div>{donor.field}</div>
      </SimpleGrid>

      <div className={`${classes.night} ${classes.rehearsal}`}>
        {donor.ready && plan?.specimen && (
          <WrappedSpecimen
            label={t("newGlyphs")}
            zoom={2}
            request={{ font, text: plan.specimen, state: { kind: "translated", recipe } }}
          />
        )}
        {plan?.specimen === "" && <Text ta="center">{t("nothingToAdd")}</Text>}
      </div>

      <SimpleGrid cols={5} spacing="lg">
        <Dial
          label={t("size")}
          min={-50}
          max={100}
          value={look.size}
          show={(size) => `${signed(size)}%`}
          onChange={(size) => setLook({ ...look, size })}
        />
        <Dial
          label={t("weight")}
          min={-30}
          max={30}
          value={look.weight}
          show={(tenths) => pixels(tenths / 10)}
          onChange={(weight) => setLook({ ...look, weight })}
        />
        <Dial
          label={t("shiftRight")}
          min={-15}
          max={15}
          value={nudge.left}
          show={pixels}
          onChange={(left) => setNudge({ ...nudge, left })}
        />
        <Dial
          label={t("shiftUp")}
          min={-15}
          max={15}
          value={nudge.top}
          show={pixels}
          onChange={(top) => setNudge({ ...nudge, top })}
        />
        <Dial
          label={t("spacing")}
          min={-15}
          max={15}
          value={nudge.advance}
          show={pixels}
          onChange={(advance) => setNudge({ ...nudge, advance })}
        />
      </SimpleGrid>

      <Stack gap={8} mt="md" mih={48}>
        {plan && plan.twins.length > 0 && (
          <Checkbox
            label={t("twinOffer", {
              characters: shortened(plan.twins.map(([character]) => character)),
            })}
            checked={twins}
            onChange={(event) => setTwins(event.currentTarget.checked)}
          />
        )}
        {(replace || plan?.present) && (
          <Checkbox
            label={plan?.present ? t("replace", { characters: shortened([...plan.present]) }) : t("replacing")}
            checked={replace}
            onChange={(event) => setReplace(event.currentTarget.checked)}
          />
        )}
      </Stack>
    </Dialog>
  );
}

function signed(amount: number): string {
  return (amount > 0 ? "+" : "−") + formatNumber(Math.abs(amount));
}

interface DialProps {
  label: string;
  min: number;
  max: number;
  /** Zero is what matching chose. */
  value: number;
  show: (value: number) => string;
  onChange: (value: number) => void;
}

function Dial({ label, show, ...slider }: DialProps): ReactNode {
  return (
    <div>
      <Group justify="space-between" gap={4} wrap="nowrap" mb={4}>
        <Text fw={500}>{label}</Text>
        <Text size="xs" c="dimmed">
          {slider.value === 0 ? t("matched") : show(slider.value)}
        </Text>
      </Group>
      <Slider size="sm" label={null} thumbLabel={label} startPointValue={0} {...slider} />
    </div>
  );
}
