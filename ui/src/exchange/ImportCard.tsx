import { Anchor, Button, Card, Group, Text, TextInput, ThemeIcon, Title } from "@mantine/core";
import { CircleCheck, Import } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Picker } from "../bindings";
import { fileName, unquoted } from "../shared/paths";
import { goTo } from "../shell/navigation";
import { commands } from "../tauri";
import classes from "./Exchange.module.css";
import { previewImport, undoImport, useImporting } from "./importing";
import { t } from "./strings";

async function pick(picker: Picker): Promise<void> {
  const path = await commands.pickPath(t("import"), picker);
  if (path !== null) await previewImport(path);
}

/** Not its button, which a second Enter would press. */
function takeFocus(status: HTMLElement | null): void {
  status?.focus();
}

export function ImportCard({ extensions }: { extensions: string[] }): ReactNode {
  const [path, setPath] = useState("");
  const last = useImporting((importing) => importing.last);
  return (
    <Card component="section" className={classes.card}>
      <Title order={2}>{t("import")}</Title>
      {last && (
        <div className={classes.done} role="status" tabIndex={-1} ref={takeFocus}>
          <CircleCheck size={16} color="var(--sova-approved)" aria-hidden />
          <Text flex={1}>
            {t(last.count > 0 ? "imported" : "importedFile", { count: last.count, name: fileName(last.path) })}{" "}
            {last.unsettled > 0 && (
              <Anchor component="button" inherit ta="left" onClick={() => goTo("conflicts")}>
                {t("leftUnsettled", { number: last.unsettled })}
              </Anchor>
            )}
          </Text>
          <Button variant="default" flex="none" onClick={() => undoImport(last.change)}>
            {t("undoImport")}
          </Button>
        </div>
      )}
      <div className={classes.drop}>
        <ThemeIcon size={36} radius="xl" variant="light">
          <Import size={18} />
        </ThemeIcon>
        <Text fw={600}>{t("dropHere")}</Text>
        <Text size="xs" c="dimmed" maw={340}>
          {t("accepted")}
        </Text>
        <Group gap="xs" mt={6}>
          <Button variant="default" onClick={() => pick({ kind: "open", extensions })}>
            {t("chooseFile")}
          </Button>
          <Button variant="default" onClick={() => pick({ kind: "folder" })}>
            {t("chooseFolder")}
          </Button>
        </Group>
      </div>
      <form
        className={classes.footer}
        onSubmit={(event) => {
          event.preventDefault();
          void previewImport(unquoted(path.trim()));
        }}
      >
        <TextInput
          flex={1}
          size="xs"
          aria-label={t("path")}
          placeholder={t("pathHint")}
          spellCheck={false}
          value={path}
          onChange={(event) => setPath(event.currentTarget.value)}
        />
        <Button type="submit" variant="light" disabled={path.trim() === ""}>
          {t("preview")}
        </Button>
      </form>
    </Card>
  );
}
