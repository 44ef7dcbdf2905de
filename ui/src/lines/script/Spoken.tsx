// The speaker and the scene of the line in the editor.
import { Group, Text, UnstyledButton } from "@mantine/core";
import { Clapperboard, Drama, ImagePlus, Pencil } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Row, Speaker } from "../../bindings";
import { ActionButton, IconButton } from "../../shared/IconButton";
import { focusEditor } from "../editor/handle";
import { Panel } from "../panels/Panel";
import { t as said } from "../speech/strings";
import { describeSpeaker } from "./casting";
import classes from "./Script.module.css";
import { manner, SpeakerName, speakerName } from "./Speaker";
import { t } from "./strings";

function describe(speaker: Speaker): Promise<void> {
  return describeSpeaker(speaker).then(focusEditor);
}

/** One line above the source. The keyboard has the same in the palette. */
export const SpeakerLine = memo(function SpeakerLine({ speaker }: { speaker: Speaker }): ReactNode {
  return (
    <UnstyledButton
      className={classes.speakerLine}
      tabIndex={-1}
      aria-label={t("describe", { name: speakerName(speaker) })}
      onClick={() => describe(speaker)}
    >
      <SpeakerName speaker={speaker} />
      <small>{manner(speaker)}</small>
    </UnstyledButton>
  );
});

export function Spoken({ row: { speaker, speech, scene, context } }: { row: Row }): ReactNode {
  const facts = [
    scene !== null && scene !== context?.scene && `${t("scene")}: ${scene}`,
    speech && said("emotion", { emotion: speech.emotion }),
    speech?.voice && said("voice", { voice: speech.voice }),
  ].filter(Boolean);
  const buttons = (
    <Group gap={2} wrap="nowrap">
      <ActionButton size="sm" action="setSpeaker" icon={Drama} />
      <ActionButton size="sm" action="nameScene" icon={Clapperboard} />
      <ActionButton size="sm" action="attachScreenshot" icon={ImagePlus} />
    </Group>
  );
  return (
    <Panel title={said("title")} actions={buttons}>
      {speaker && (
        <>
          <Group gap={6} wrap="nowrap">
            <SpeakerName speaker={speaker} />
            <Text size="xs" c="dimmed" flex={1} style={{ whiteSpace: "nowrap" }}>
              {speaker.gender && t(speaker.gender)}
            </Text>
            <IconButton
              size="sm"
              icon={Pencil}
              label={t("describe", { name: speakerName(speaker) })}
              onClick={() => describe(speaker)}
            />
          </Group>
          <Text size="xs" style={{ whiteSpace: "pre-wrap" }}>
            {[speaker.address, speaker.note].filter(Boolean).join("\n")}
          </Text>
        </>
      )}
      {speaker === null && (
        <Text size="xs" c="dimmed">
          {t("nobodyKnown")}
        </Text>
      )}
      <Text size="xs" c="dimmed">
        {facts.join(" · ")}
      </Text>
    </Panel>
  );
}
