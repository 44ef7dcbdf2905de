import { openDialog } from "../../shared/dialogs";
import { onDemand } from "../../shared/onDemand";
import { keysWaitFor } from "../../shared/typeAhead";
import { useActions } from "../../shell/actions";
import { onActive } from "../flow";
import { chosenIds } from "../selection";
import { useLines } from "../store";
import { describeSpeaker, setSpeaker } from "./casting";
import { GoTo } from "./GoTo";
import { nameScene, renameScene } from "./scenes";

const Cast = onDemand(() => import("./Cast"));

export function useScriptActions(): void {
  const hasSpeaker = useLines(({ active }) => Boolean(active?.speaker));
  const scene = useLines(({ filter }) => filter.scene);
  useActions({
    renameScene: scene ? () => renameScene(scene) : undefined,
    goToLine: () => openDialog((close) => <GoTo close={close} />),
    speakers: () => openDialog((close) => <Cast close={close} />),
    describeSpeaker: hasSpeaker ? onActive(({ speaker }) => speaker && describeSpeaker(speaker)) : undefined,
    setSpeaker: onActive(async () => setSpeaker({ lines: await keysWaitFor(chosenIds()) })),
    nameScene: onActive(async ({ scene }) => nameScene({ lines: await keysWaitFor(chosenIds()) }, scene !== null)),
    nameFile: onActive(({ file, scene }) => nameScene({ files: [file] }, scene !== null)),
  });
}
