// Pictures of the running game, attached to lines.
import { UnstyledButton } from "@mantine/core";
import { Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Row, ScreenshotSource } from "../../bindings";
import { Dialog, openDialog, topDialog } from "../../shared/dialogs";
import { FileDrop } from "../../shared/FileDrop";
import { IconButton } from "../../shared/IconButton";
import { change } from "../../shared/saving";
import { actionLabel, useActions } from "../../shell/actions";
import { notifyUndoable } from "../../shell/undo";
import { commands } from "../../tauri";
import { shareName } from "../../team/assign";
import { editAfter, focusEditor } from "../editor/handle";
import { Panel } from "../panels/Panel";
import { chosenIds } from "../selection";
import classes from "./Script.module.css";
import { t } from "./strings";

/** The lines are those that were chosen when the picture was asked for, however long it takes to come. */
async function attach(coming: Promise<ScreenshotSource | null>): Promise<void> {
  const [lines, source] = await Promise.all([chosenIds(), coming]);
  if (source === null || lines.length === 0) return;
  const made = await change(() => commands.attachScreenshot(lines, source), "line");
  if (made !== undefined) notifyUndoable(t("attached", { what: shareName({ lines }) }), made);
}

async function picked(): Promise<ScreenshotSource | null> {
  const picker = { kind: "open" as const, extensions: ["png", "jpg", "jpeg"] };
  const file = await commands.pickPath(actionLabel("attachScreenshot"), picker);
  return file === null ? null : { file };
}

function pasted(file: File): Promise<ScreenshotSource> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve({ pasted: String(reader.result ?? "").split(",")[1] ?? "" });
  });
}

function handlePaste(event: ClipboardEvent): void {
  const picture = [...(event.clipboardData?.files ?? [])].find((file) => file.type.startsWith("image/"));
  // A spreadsheet copies a picture of a cell along with its text.
  if (picture === undefined || event.clipboardData?.getData("text/plain") || topDialog()) return;
  event.preventDefault();
  event.stopPropagation();
  void attach(pasted(picture));
}

/** While mounted, a picture that is chosen, dropped or pasted goes to the selection or to the line in the editor. */
export function ScreenshotIntake(): ReactNode {
  useActions({ attachScreenshot: () => attach(picked()) });
  useEffect(() => {
    addEventListener("paste", handlePaste, true);
    return () => removeEventListener("paste", handlePaste, true);
  }, []);
  return <FileDrop hint={t("dropScreenshot")} onDrop={(file) => attach(Promise.resolve({ file }))} />;
}

/** A name is its picture's hash, so the picture is read once, and not after every change as a query would be. */
function Picture({ line, name, label }: { line: string; name: string; label: string }): ReactNode {
  const [url, setUrl] = useState<string>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: every line that has the name has the same picture
  useEffect(() => {
    const reading = commands.screenshot(line, name).then((file) => URL.createObjectURL(new Blob([file])));
    // It fails only if the screenshot has just been removed.
    reading.then(setUrl, () => setUrl(""));
    return () => void reading.then(URL.revokeObjectURL, () => undefined);
  }, [name]);
  return url ? <img className={classes.picture} src={url} alt={label} /> : <span aria-busy={url === undefined} />;
}

async function detach(row: Row, name: string): Promise<void> {
  const chosen = await chosenIds();
  const lines = chosen.includes(row.id) ? chosen : [row.id];
  const detaching = change(() => commands.detachScreenshot(lines, name), "line");
  void editAfter(detaching);
  const made = await detaching;
  if (made) notifyUndoable(t("detached", { what: shareName({ lines }) }), made);
}

async function enlarge(line: string, name: string, label: string): Promise<void> {
  await openDialog((close) => (
    <Dialog title={label} size="auto" onClose={close}>
      <Picture line={line} name={name} label={label} />
    </Dialog>
  ));
  focusEditor();
}

export function Screenshots({ row }: { row: Row }): ReactNode {
  if (row.screenshots.length === 0) return null;
  return (
    <Panel title={t("screenshots")}>
      {row.screenshots.map((name, at) => {
        const label = t("screenshot", { number: at + 1 });
        return (
          <div key={name} className={classes.screenshot}>
            <UnstyledButton aria-label={label} onClick={() => enlarge(row.id, name, label)}>
              <Picture line={row.id} name={name} label={label} />
            </UnstyledButton>
            <IconButton
              variant="default"
              size="sm"
              icon={Trash2}
              label={t("detach")}
              onClick={() => detach(row, name)}
            />
          </div>
        );
      })}
    </Panel>
  );
}
