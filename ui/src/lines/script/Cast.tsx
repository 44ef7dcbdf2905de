import { Button, Text, TextInput, UnstyledButton } from "@mantine/core";
import { Drama, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { CastEntry } from "../../bindings";
import { Dialog } from "../../shared/dialogs";
import { useRead } from "../../shared/queries";
import { Empty } from "../../shared/States";
import { common } from "../../shared/strings";
import { shortcutLabel } from "../../shell/keyboard";
import { goToLines } from "../../shell/navigation";
import { describeSpeaker, isCalled } from "./casting";
import classes from "./Script.module.css";
import { manner, SpeakerName, speakerName } from "./Speaker";
import { t } from "./strings";

const SHOWN = 200;

function Entry({ entry: { speaker, lines, sample }, close }: { entry: CastEntry; close: () => void }): ReactNode {
  function showLines(): void {
    close();
    goToLines({ speaker: speaker.id });
  }
  return (
    <li>
      <UnstyledButton
        aria-label={t("describe", { name: speakerName(speaker) })}
        onClick={() => describeSpeaker(speaker)}
      >
        <SpeakerName speaker={speaker} />
        <Text size="xs" c="dimmed" truncate>
          {manner(speaker) || (sample && common("quoted", { text: sample }))}
        </Text>
      </UnstyledButton>
      <Button variant="subtle" flex="none" px={8} disabled={lines === 0} onClick={showLines}>
        {common("lines", { count: lines })}
      </Button>
    </li>
  );
}

/** Everyone who speaks in the game. */
export default function Cast({ close }: { close: () => void }): ReactNode {
  const [typed, setTyped] = useState("");
  const all = useRead("speakers", []).data;
  const found = all?.filter(({ speaker }) => isCalled(speaker, typed)) ?? [];
  return (
    <Dialog title={t("speakers")} size={620} onClose={close}>
      <TextInput
        role="searchbox"
        aria-label={t("findSpeaker")}
        placeholder={t("findSpeaker")}
        leftSection={<Search size={14} />}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        data-autofocus
      />
      <div className={classes.cast}>
        {all?.length === 0 && (
          <Empty
            icon={Drama}
            title={t("noSpeakers")}
            hint={t("noSpeakersHint", { key: shortcutLabel("setSpeaker") })}
          />
        )}
        <ul>
          {found.slice(0, SHOWN).map((entry) => (
            <Entry key={entry.speaker.id} entry={entry} close={close} />
          ))}
        </ul>
        {found.length > SHOWN && (
          <Text size="xs" c="dimmed" p={8}>
            {t("firstShown", { shown: SHOWN, total: found.length })}
          </Text>
        )}
      </div>
    </Dialog>
  );
}
