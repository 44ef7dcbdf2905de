// Saying who speaks a line, and describing them.
import { Button, Group, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Gender, Portrait, Share, Speaker, Voice } from "../../bindings";
import { Dialog, openDialog } from "../../shared/dialogs";
import { useRead } from "../../shared/queries";
import { change } from "../../shared/saving";
import { keysWaitFor } from "../../shared/typeAhead";
import { onKeys } from "../../shell/chords";
import { notifyUndoable } from "../../shell/undo";
import { commands } from "../../tauri";
import { shareName } from "../../team/assign";
import { editAfter } from "../editor/handle";
import { SENDING_KEYS } from "../panels/Comments";
import { clearSelection } from "../selection";
import { GENDERS, SpeakerName, speakerName } from "./Speaker";
import { t } from "./strings";

const OFFERED = 18;

export function isCalled(speaker: Speaker, typed: string): boolean {
  return speakerName(speaker).toLowerCase().includes(typed.trim().toLowerCase());
}

function VoiceDialog({ what, close }: { what: string; close: (voice?: Voice) => void }): ReactNode {
  const [name, setName] = useState("");
  const known = useRead("speakers", []).data?.filter(({ speaker }) => isCalled(speaker, name)) ?? [];
  const same = known.find(({ speaker }) => speakerName(speaker).length === name.trim().length)?.speaker;
  const run = (): void => close(same ? { kind: "known", id: same.id } : { kind: "named", name });
  return (
    <Dialog
      title={t("whoSays", { what })}
      onClose={close}
      submit={{ label: t("setSpeaker"), run, disabled: name.trim() === "" }}
    >
      <TextInput
        label={t("name")}
        description={t("whoSaysHint")}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
        data-autofocus
      />
      <Group gap={6} mt="sm">
        {known.slice(0, OFFERED).map(({ speaker }) => (
          <Button key={speaker.id} variant="light" px={10} onClick={() => close({ kind: "known", id: speaker.id })}>
            <SpeakerName speaker={speaker} />
          </Button>
        ))}
        {(["nobody", "asInGame"] as const).map((kind) => (
          <Button key={kind} variant="default" px={10} onClick={() => close({ kind })}>
            {t(kind)}
          </Button>
        ))}
      </Group>
    </Dialog>
  );
}

export async function setSpeaker(share: Share): Promise<void> {
  const what = shareName(share);
  const voice = await openDialog<Voice>((close) => <VoiceDialog what={what} close={close} />);
  if (voice === undefined) return;
  const casting = change(() => commands.setSpeaker(share, voice));
  void editAfter(casting);
  const made = await casting;
  if (made === undefined) return;
  clearSelection();
  if (made) notifyUndoable(t("speakerSet", { what }), made);
}

function PortraitDialog({ speaker, close }: { speaker: Speaker; close: () => void }): ReactNode {
  const { id, ...written } = speaker;
  const [portrait, setPortrait] = useState<Portrait>({
    ...written,
    name: /^#\d+$/.test(written.name ?? "") ? "" : written.name,
  });
  const edit = (part: Portrait): void => setPortrait((before) => ({ ...before, ...part }));
  async function run(): Promise<void> {
    if ((await change(() => commands.describeSpeaker(id, portrait))) !== undefined) close();
  }
  return (
    <Dialog
      title={t("describe", { name: speakerName(speaker) })}
      closeOnClickOutside={false}
      onClose={close}
      submit={{ label: t("save"), run: () => keysWaitFor(run()) }}
    >
      <Stack gap="sm">
        <Group grow align="flex-end">
          <TextInput
            label={t("name")}
            placeholder={speakerName({ ...speaker, name: id })}
            value={portrait.name}
            onChange={(event) => edit({ name: event.currentTarget.value })}
            onFocus={(event) => event.currentTarget.select()}
            data-autofocus
          />
          <NativeSelect
            label={t("gender")}
            data={[
              { value: "", label: t("unknown") },
              ...(Object.keys(GENDERS) as Gender[]).map((value) => ({ value, label: t(value) })),
            ]}
            value={portrait.gender ?? ""}
            onChange={(event) => edit({ gender: (event.currentTarget.value as Gender | "") || null })}
          />
        </Group>
        {(["address", "note"] as const).map((field) => (
          <Textarea
            key={field}
            label={t(field)}
            placeholder={t(`${field}Example`)}
            rows={2}
            value={portrait[field]}
            onChange={(event) => edit({ [field]: event.currentTarget.value })}
            onKeyDown={onKeys(SENDING_KEYS)}
          />
        ))}
      </Stack>
    </Dialog>
  );
}

export async function describeSpeaker(speaker: Speaker): Promise<void> {
  await openDialog((close) => <PortraitDialog speaker={speaker} close={close} />);
}
