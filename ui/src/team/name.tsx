import { TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ErrorText } from "../errors/ErrorText";
import { Dialog, openDialog } from "../shared/dialogs";
import { refresh } from "../shared/queries";
import { keysWaitFor } from "../shared/typeAhead";
import { commands } from "../tauri";
import { t } from "./strings";

function NameDialog({ close }: { close: (named?: true) => void }): ReactNode {
  const [name, setName] = useState("");
  const [error, setError] = useState<unknown>(null);
  const save = (): Promise<void> => keysWaitFor(commands.setAuthor(name).then(() => close(true), setError));
  return (
    <Dialog
      title={t("nameTitle")}
      onClose={close}
      closeOnClickOutside={false}
      submit={{ label: t("continue"), run: save, disabled: name.trim() === "" }}
    >
      <TextInput
        label={t("name")}
        description={t("nameHint")}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
        error={error !== null && <ErrorText error={error} plain />}
        data-autofocus
      />
    </Dialog>
  );
}

/** Asks for the user's name unless they have given it, and says whether there is one now. */
export async function isNamed(): Promise<boolean> {
  if (await keysWaitFor(commands.hasNamedAuthor())) return true;
  if (!(await openDialog<true>((close) => <NameDialog close={close} />))) return false;
  refresh();
  return true;
}
