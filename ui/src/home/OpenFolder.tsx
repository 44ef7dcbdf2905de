import { type ReactNode, useState } from "react";
import { ErrorText } from "../errors/ErrorText";
import { Dialog } from "../shared/dialogs";
import { PathField } from "../shared/PathField";
import { commands } from "../tauri";
import { t } from "./strings";

/** Asks for a folder until it is a game's or a project's. */
export function OpenFolder({ close }: { close: (folder?: string) => void }): ReactNode {
  const [folder, setFolder] = useState("");
  const [error, setError] = useState<unknown>(null);
  const open = (): Promise<void> => commands.identifyFolder(folder.trim()).then(() => close(folder.trim()), setError);
  return (
    <Dialog
      title={t("openFolder")}
      size="lg"
      onClose={close}
      submit={{ label: t("open"), run: open, disabled: folder.trim() === "" }}
    >
      <PathField
        label={t("folder")}
        description={t("folderHint")}
        value={folder}
        onChange={(path) => {
          setFolder(path);
          setError(null);
        }}
        picker={{ kind: "folder" }}
        error={error !== null && <ErrorText error={error} />}
        data-autofocus
      />
    </Dialog>
  );
}
