import { Button, Group, Menu } from "@mantine/core";
import { ChevronDown, Download, FileUp, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import type { Change, Edition } from "../bindings";
import { FileDrop } from "../shared/FileDrop";
import { notify } from "../shared/notify";
import { change } from "../shared/saving";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { t } from "./strings";

interface ActionsProps {
  name: string;
  replaced: boolean;
  disabled?: boolean;
  extension: (edition: Edition) => string;
  /** Given a path when a file was dropped. */
  replace: (path?: string) => unknown;
  revert: () => Promise<Change | null>;
  save: (edition: Edition, path: string) => Promise<null>;
}

/** Replace, export and revert, for a font or a picture. */
export function Actions({ name, replaced, disabled, extension, replace, revert, save }: ActionsProps): ReactNode {
  async function exportAs(edition: Edition): Promise<void> {
    const file = `${name.replace(/[<>:"/\\|?*]/g, "_")}.${extension(edition)}`;
    const picker = { kind: "save" as const, name: file, extensions: [extension(edition)] };
    const path = await commands.pickPath(t("exportTitle", { name }), picker);
    if (path !== null && (await change(() => save(edition, path), "line")) === null) notify(t("exported", { path }));
  }

  async function takeBack(): Promise<void> {
    const made = await change(revert);
    if (made !== undefined) notifyUndoable(t("revertedNote", { name }), made);
  }

  const exporting = { variant: "default", disabled, leftSection: <Download size={14} /> };
  return (
    <Group gap="xs" flex="none">
      <Button variant="light" disabled={disabled} leftSection={<FileUp size={14} />} onClick={() => replace()}>
        {t("replace")}
      </Button>
      {replaced ? (
        <>
          <Menu position="bottom-start">
            <Menu.Target>
              <Button {...exporting} rightSection={<ChevronDown size={14} />}>
                {t("export")}
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item onClick={() => exportAs("packed")}>{t("exportPacked")}</Menu.Item>
              <Menu.Item onClick={() => exportAs("stock")}>{t("exportStock")}</Menu.Item>
            </Menu.Dropdown>
          </Menu>
          <Button variant="default" leftSection={<RotateCcw size={14} />} onClick={takeBack}>
            {t("revert")}
          </Button>
        </>
      ) : (
        <Button {...exporting} onClick={() => exportAs("stock")}>
          {t("export")}…
        </Button>
      )}
      {!disabled && <FileDrop hint={t("dropHint", { name })} onDrop={replace} />}
    </Group>
  );
}
