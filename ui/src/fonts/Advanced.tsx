import { Anchor, Button, Checkbox, Group, Stack, Text, UnstyledButton } from "@mantine/core";
import { ChevronDown, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { FontEntry, FontOverview } from "../bindings";
import { useDonorField } from "../glyphs/DonorField";
import { Dialog, openDialog } from "../shared/dialogs";
import { change } from "../shared/saving";
import { runTask } from "../shared/tasks";
import { commands } from "../tauri";
import classes from "./Fonts.module.css";
import { t } from "./strings";

interface AdvancedProps {
  overview: FontOverview;
  font: FontEntry;
  advanced: boolean;
  setAdvanced: (open: boolean) => void;
  onWorkshop: () => void;
}

export function Advanced({
  overview: { fit, donor },
  font,
  advanced,
  setAdvanced,
  onWorkshop,
}: AdvancedProps): ReactNode {
  const face = font.replacement ?? font.stock;
  return (
    <div>
      <UnstyledButton className={classes.disclosure} aria-expanded={advanced} onClick={() => setAdvanced(!advanced)}>
        {advanced ? <ChevronDown size={16} /> : <ChevronRight size={16} />}
        {t("advanced")}
      </UnstyledButton>
      {advanced && (
        <Stack gap="sm" mt="xs" pl={22} align="start" ref={reveal}>
          <Group gap={8}>
            <Text>{donor === null ? t("noDonor") : t("donorIs", { name: donor })}</Text>
            <Anchor component="button" onClick={chooseDonor}>
              {t(donor === null ? "chooseDonor" : "changeDonor")}
            </Anchor>
            {donor !== null && (
              <Anchor component="button" onClick={() => change(() => commands.clearFitDonor())}>
                {t("dropDonor")}
              </Anchor>
            )}
          </Group>
          <Checkbox
            label={t("twins")}
            description={t("twinsHint")}
            checked={fit.twins}
            disabled={!fit.on}
            onChange={({ currentTarget: { checked } }) => change(() => commands.setFontFit({ twins: checked }))}
          />
          {font.kind === "bitmap" && (
            <Button variant="default" onClick={onWorkshop}>
              {t("workshop")}
            </Button>
          )}
          <Text size="xs" c="dimmed">
            {[font.address, face?.name, face && t("characters", { count: face.characters })]
              .filter(Boolean)
              .join(" · ")}
          </Text>
        </Stack>
      )}
    </div>
  );
}

/** In a low window it opens below the fold. */
function reveal(element: HTMLElement | null): void {
  if (document.activeElement?.ariaExpanded === "true") element?.scrollIntoView({ block: "nearest" });
}

export function chooseDonor(): unknown {
  return openDialog((close) => <DonorDialog close={close} />);
}

function DonorDialog({ close }: { close: () => void }): ReactNode {
  const { file, field } = useDonorField(t("donorFile"), t("donorKinds"));
  async function run(): Promise<void> {
    if (file && (await runTask(t("readingDonor"), (progress) => commands.setFitDonor(file, progress))) !== undefined) {
      close();
    }
  }
  return (
    <Dialog title={t("donorTitle")} size={520} onClose={close} submit={{ label: t("useDonor"), run, disabled: !file }}>
      <Text c="dimmed" mb="sm">
        {t("donorBody")}
      </Text>
      {field}
    </Dialog>
  );
}
