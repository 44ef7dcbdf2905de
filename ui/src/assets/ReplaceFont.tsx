// Shows what another font file would do to the translation, before it is taken.

import { Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { EmbeddedFont, FontTrial } from "../bindings";
import { Dialog } from "../shared/dialogs";
import { PathAnswer, useSettled } from "../shared/PathAnswer";
import { PathField } from "../shared/PathField";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { Characters, type Sample, Specimen } from "./Specimen";
import { t } from "./strings";

function Difference({ trial }: { trial: FontTrial }): ReactNode {
  const lists = [
    { title: t("loses"), characters: trial.lost },
    { title: t("gains"), gained: true, characters: trial.gained },
    { title: t("stillLacks"), characters: trial.missing },
  ].filter(({ characters }) => characters !== "");
  if (lists.length === 0) return <Text c="dimmed">{t("noDifference")}</Text>;
  return lists.map((list) => <Characters key={list.title} {...list} />);
}

interface ReplaceFontProps {
  font: EmbeddedFont;
  sample: Sample;
  dropped: string | undefined;
  close: () => void;
}

export function ReplaceFont({ font: { name, address }, sample, dropped, close }: ReplaceFontProps): ReactNode {
  const [typed, setTyped] = useState(dropped ?? "");
  const path = useSettled(typed);
  const tried = useRead("tryFont", [address, path], { enabled: path !== "" });

  async function replace(): Promise<void> {
    const made = await change(() => commands.replaceFont(address, path));
    if (made === undefined) return;
    close();
    notifyUndoable(t(made === null ? "unchangedNote" : "replacedNote", { name }), made);
  }

  return (
    <Dialog
      title={t("replaceTitle", { name })}
      onClose={close}
      size="xl"
      submit={{ label: t("replaceNow"), run: replace, disabled: !tried.isSuccess }}
    >
      <Stack gap="sm">
        <PathField
          data-autofocus
          label={t("fontFile")}
          description={t("fontNeeds")}
          picker={{ kind: "open", extensions: ["ttf", "otf", "ttc"] }}
          value={typed}
          onChange={setTyped}
        />
        <PathAnswer query={tried}>
          {(trial) => (
            <>
              <Specimen
                font={address}
                source={{ kind: "file", path }}
                label={t("after")}
                face={trial.font}
                {...sample}
              />
              <Difference trial={trial} />
            </>
          )}
        </PathAnswer>
      </Stack>
    </Dialog>
  );
}
