import { Checkbox, Group, Text } from "@mantine/core";
import { ArrowRight, CircleSlash } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Action, PreviewRow, Scope } from "../../bindings";
import { Dialog } from "../../shared/dialogs";
import { useRead } from "../../shared/queries";
import { StateIcon } from "../../shared/StateIcon";
import { Empty, Loaded } from "../../shared/States";
import { change, settled } from "../../shared/saving";
import { keysWaitFor } from "../../shared/typeAhead";
import { notifyUndoable } from "../../shell/undo";
import { commands } from "../../tauri";
import { Difference } from "../Marked";
import { clearSelection } from "../selection";
import classes from "./Bulk.module.css";
import { t } from "./strings";

function Change({ row, included, toggle }: { row: PreviewRow; included: boolean; toggle: () => void }): ReactNode {
  return (
    <li data-excluded={included ? undefined : true}>
      <Checkbox size="xs" mt={2} aria-label={row.line} checked={included} onChange={toggle} />
      <Text c="dimmed" lineClamp={3} title={row.line}>
        {row.source}
      </Text>
      <Text lineClamp={6}>
        <Difference pieces={row.difference} />
      </Text>
      <Group gap={2} wrap="nowrap" justify="flex-end" mt={2}>
        {row.before !== row.after && (
          <>
            <StateIcon state={row.before} />
            <ArrowRight size={12} />
          </>
        )}
        <StateIcon state={row.after} />
      </Group>
    </li>
  );
}

interface BulkDialogProps {
  action: Action;
  scope: Scope;
  close: () => void;
  /** The fields that make up the action, if it has any. */
  children?: ReactNode;
  /** Shown instead of an empty preview. */
  placeholder?: ReactNode;
}

/** Shows what an action would do, lets lines be left out, and does it as one step of undo. */
export default function BulkDialog({ action, scope, close, children, placeholder }: BulkDialogProps): ReactNode {
  const preview = useRead("previewBulk", [action, scope], { keepPrevious: true });
  const [unticked, setUnticked] = useState<string[]>([]);
  const { total = 0, rows = [], spared = 0, blocking = 0 } = preview.data ?? {};
  const except = unticked.filter((line) => rows.some((row) => row.line === line));
  const count = total - except.length;

  async function apply(): Promise<void> {
    const made = await change(() => commands.applyBulk(action, scope, except));
    if (made === undefined) return;
    close();
    // The editor is about to be given its new text.
    void keysWaitFor(settled());
    clearSelection();
    notifyUndoable(t("applied", { count }), made);
  }

  // What is applied is what is shown, so the button waits for the preview of the latest keystroke.
  const ready = count > 0 && preview.isSuccess && !preview.isPlaceholderData;
  return (
    <Dialog
      title={`${t(action.kind)} · ${t("lines" in scope ? "chosen" : "listed").toLowerCase()}`}
      size={860}
      onClose={close}
      submit={{ label: t("apply", { count }), run: apply, disabled: !ready, focused: children === undefined }}
    >
      {children}
      <div className={classes.preview}>
        <Loaded query={preview}>
          {() =>
            total === 0 ? (
              (placeholder ?? <Empty icon={CircleSlash} title={t("nothing")} />)
            ) : (
              <ul>
                {rows.map((row) => {
                  const included = !except.includes(row.line);
                  const toggled = included ? [...except, row.line] : except.filter((line) => line !== row.line);
                  return <Change key={row.line} row={row} included={included} toggle={() => setUnticked(toggled)} />;
                })}
              </ul>
            )
          }
        </Loaded>
      </div>
      <Text size="xs" c="dimmed" mt={6} mih="1lh">
        {total > rows.length && `${t("firstShown", { shown: rows.length, total })} `}
        {spared > 0 && t(action.kind === "replace" ? "sparedTags" : "sparedRepeats", { spared })}
        {blocking > 0 && (
          <Text span inherit c="var(--sova-error)" fw={600}>
            {t("blocking", { blocking })}
          </Text>
        )}
      </Text>
    </Dialog>
  );
}
