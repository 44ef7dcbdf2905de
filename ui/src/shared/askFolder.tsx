import { type ReactNode, useState } from "react";
import { ErrorText } from "../errors/ErrorText";
import { Dialog, openDialog } from "./dialogs";
import { PathField } from "./PathField";

interface Question {
  title: string;
  label: string;
  description: string;
  /** What the main button says. */
  submit: string;
  first?: string;
  /** Throws if the folder will not do. */
  attempt: (folder: string) => Promise<unknown>;
}

function FolderDialog({ question, close }: { question: Question; close: (folder?: string) => void }): ReactNode {
  const { title, label, description, submit, first = "", attempt } = question;
  const [folder, setFolder] = useState(first);
  const [error, setError] = useState<unknown>(null);
  const run = (): Promise<void> => attempt(folder.trim()).then(() => close(folder.trim()), setError);
  return (
    <Dialog title={title} size="lg" onClose={close} submit={{ label: submit, run, disabled: folder.trim() === "" }}>
      <PathField
        label={label}
        description={description}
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

/** Asks for a folder until one will do. */
export function askFolder(question: Question): Promise<string | undefined> {
  return openDialog<string>((close) => <FolderDialog question={question} close={close} />);
}
