// Shows what another font file would do to the translation, before it is taken.

import { Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { t as assets } from "../assets/strings";
import type { FontEntry, FontTrial } from "../bindings";
import { WrappedSpecimen } from "../glyphs/Specimen";
import { Dialog } from "../shared/dialogs";
import { PathAnswer, useSettled } from "../shared/PathAnswer";
import { PathField } from "../shared/PathField";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import classes from "./Fonts.module.css";
import { Letters, Verdict } from "./Outcome";
import { t } from "./strings";

function Difference({ trial }: { trial: FontTrial }): ReactNode {
  const lists = [
    { title: t("loses"), bad: true, letters: trial.lost },
    { title: t("stillLacks"), bad: true, letters: trial.missing },
    { title: t("gains"), letters: trial.gained },
    { title: t("supplied"), letters: trial.supplied },
  ].filter(({ letters }) => letters !== "");
  if (lists.length === 0) return <Text c="dimmed">{t("noDifference")}</Text>;
  return lists.map(({ letters, ...list }) => (
    <Verdict key={list.title} {...list}>
      <Letters letters={letters} />
    </Verdict>
  ));
}

interface ReplaceFontProps {
  font: FontEntry;
  text: string;
  dropped: string | undefined;
  close: () => void;
}

export function ReplaceFont({ font: { name, id }, text, dropped, close }: ReplaceFontProps): ReactNode {
  const [typed, setTyped] = useState(dropped ?? "");
  const path = useSettled(typed);
  const tried = useRead("tryFont", [id, path], { enabled: path !== "", fromDisk: true });

  async function replace(): Promise<void> {
    const made = await change(() => commands.replaceFont(id, path));
    if (made === undefined) return;
    close();
    notifyUndoable(assets(made === null ? "unchangedNote" : "replacedNote", { name }), made);
  }

  return (
    <Dialog
      title={assets("replaceTitle", { name })}
      onClose={close}
      size="xl"
      submit={{ label: assets("replaceNow"), run: replace, disabled: !tried.isSuccess }}
    >
      <Stack gap="sm">
        <PathField
          data-autofocus
          label={t("donorFile")}
          description={t("fontNeeds")}
          picker={{ kind: "open", extensions: ["ttf", "otf", "ttc"] }}
          value={typed}
          onChange={setTyped}
        />
        <PathAnswer query={tried}>
          {(trial) => (
            <>
              <div className={classes.compare}>
                <span>{t("after")}</span>
                <WrappedSpecimen
                  label={trial.font.name}
                  request={{ font: id, text, size: 30, state: { kind: "file", path } }}
                />
              </div>
              <Difference trial={trial} />
            </>
          )}
        </PathAnswer>
      </Stack>
    </Dialog>
  );
}
