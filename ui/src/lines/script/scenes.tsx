// Naming files and lines as scenes.
import { Button, Group, TextInput } from "@mantine/core";
import { Clapperboard, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Share } from "../../bindings";
import { Dialog, openDialog } from "../../shared/dialogs";
import { useRead } from "../../shared/queries";
import { change } from "../../shared/saving";
import { notifyUndoable } from "../../shell/undo";
import { commands } from "../../tauri";
import { shareName } from "../../team/assign";
import { editAfter } from "../editor/handle";
import { clearSelection } from "../selection";
import { setFilter, useLines } from "../store";
import { t } from "./strings";

const OFFERED = 8;

interface SceneDialogProps {
  title: string;
  /** The name to start from. */
  first?: string;
  /** The label of the button that answers with no name, if there is one to take back. */
  removal?: string;
  close: (name?: string) => void;
}

function SceneDialog({ title, first = "", removal, close }: SceneDialogProps): ReactNode {
  const [name, setName] = useState(first);
  const typed = name.trim();
  const known = useRead("scenes", []).data?.filter((it) => it.name.toLowerCase().includes(typed.toLowerCase()));
  return (
    <Dialog title={title} onClose={close} submit={{ label: t("save"), run: () => close(typed), disabled: !typed }}>
      <TextInput
        label={t("sceneName")}
        description={t("sceneHint")}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        data-autofocus
      />
      <Group gap={6} mt="sm">
        {known
          ?.filter((scene) => scene.name !== first)
          .slice(0, OFFERED)
          .map(({ name }) => (
            <Button key={name} variant="light" leftSection={<Clapperboard size={14} />} onClick={() => close(name)}>
              {name}
            </Button>
          ))}
        {removal && (
          <Button variant="default" leftSection={<X size={14} />} onClick={() => close("")}>
            {removal}
          </Button>
        )}
      </Group>
    </Dialog>
  );
}

export async function nameScene(share: Share, isInOne = true): Promise<void> {
  const what = shareName(share);
  const scene = await openDialog<string>((close) => (
    <SceneDialog title={t("sceneTitle", { what })} removal={isInOne ? t("noScene") : undefined} close={close} />
  ));
  if (scene === undefined) return;
  const naming = change(() => commands.nameScene(share, scene));
  void editAfter(naming);
  const made = await naming;
  if (made === undefined) return;
  clearSelection();
  notifyUndoable(scene ? t("sceneNamed", { scene, what }) : t("sceneLeft", { what }), made);
}

export async function renameScene(scene: string): Promise<void> {
  const name = await openDialog<string>((close) => (
    <SceneDialog title={t("renameScene", { scene })} first={scene} removal={t("removeScene")} close={close} />
  ));
  if (name === undefined) return;
  const renaming = change(() => commands.renameScene(scene, name));
  if (useLines.getState().filter.scene === scene) void setFilter({ scene: name || null });
  void editAfter(renaming);
  const made = await renaming;
  if (made && name === "") notifyUndoable(t("sceneRemoved", { scene }), made);
}
