// The Team screen's cards about the shared folder.
import { Alert, Button, Group, List, Stack, Text } from "@mantine/core";
import { FolderSync } from "lucide-react";
import type { ReactNode } from "react";
import type { TeamFolder } from "../bindings";
import { Card, Note } from "../dashboard/parts";
import { ErrorText } from "../errors/ErrorText";
import { askFolder } from "../shared/askFolder";
import { confirm } from "../shared/dialogs";
import { formatTime } from "../shared/i18n";
import { change } from "../shared/saving";
import { sentence } from "../shared/words";
import { perform } from "../shell/actions";
import { useProject } from "../shell/navigation";
import { commands } from "../tauri";
import { LOOKS, useLog, useStatus } from "./status";
import { t } from "./strings";
import { amount, syncThrough, useSync } from "./sync";
import classes from "./Team.module.css";

function chooseFolder(first: string): Promise<unknown> {
  return askFolder({
    title: t("sync"),
    label: t("folder"),
    description: t("folderHint"),
    submit: t("useFolder"),
    first,
    attempt: syncThrough,
  });
}

async function leave(): Promise<void> {
  if (await confirm({ title: t("leaveTitle"), body: t("leaveBody"), label: t("leaveLabel") })) {
    await change(commands.leaveTeam);
  }
}

export function SetUp(): ReactNode {
  return (
    <Card title={t("setUp")} columns={12}>
      <List type="ordered" size="sm" spacing={4} my="xs">
        <List.Item>{t("step1")}</List.Item>
        <List.Item>{t("step2")}</List.Item>
        <List.Item>{t("step3")}</List.Item>
      </List>
      <Button w="fit-content" mt={4} leftSection={<FolderSync size={15} />} onClick={() => chooseFolder("")}>
        {t("choose")}
      </Button>
    </Card>
  );
}

export function Folder({ team }: { team: TeamFolder }): ReactNode {
  const [status, log, { failure }, { otherBuild }] = [useStatus(team), useLog(), useSync(), useProject()];
  const { Icon, color } = LOOKS[status];
  const synced = log && (
    <Text size="xs" c="dimmed">
      {t("lastSynced", { time: formatTime(new Date(log.at)) })}
    </Text>
  );
  return (
    <Card title={t("folder")} columns={7} aside={synced}>
      <Stack gap={8}>
        <Text className={classes.path}>{team.folder}</Text>
        <Group gap={6} wrap="nowrap">
          <Icon size={16} color={color} />
          <Text>{t(`${status}Long`)}</Text>
        </Group>
        {failure !== null && (
          <Alert color="red" p="xs">
            <ErrorText error={failure} plain />
          </Alert>
        )}
        {otherBuild && (
          <Alert color="yellow" p="xs">
            <Group justify="space-between" wrap="nowrap">
              {t("otherBuild")}
              <Button variant="default" size="compact-sm" flex="none" onClick={() => perform("updateProject")}>
                {t("follow")}
              </Button>
            </Group>
          </Alert>
        )}
        <Text size="xs" c="dimmed">
          {t("how")}
        </Text>
        <Group gap="xs">
          <Button variant="light" onClick={() => perform("sync")}>
            {t("syncNow")}
          </Button>
          <Button variant="default" onClick={() => chooseFolder(team.folder)}>
            {t("change")}
          </Button>
          <Button variant="default" onClick={leave}>
            {t("leave")}
          </Button>
        </Group>
      </Stack>
    </Card>
  );
}

export function Arrivals(): ReactNode {
  const arrivals = useLog()?.arrivals ?? [];
  return (
    <Card title={t("arrivals")} columns={5}>
      {arrivals.length === 0 ? (
        <Note>{t("noArrivals")}</Note>
      ) : (
        <ul className={classes.rows}>
          {arrivals.map((it) => (
            <li key={`${it.at} ${it.author}`}>
              <span>
                <b>{it.author || t("theGame")}</b> {amount(it)}
              </span>
              <small>{formatTime(new Date(it.at))}</small>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

export function Passed(): ReactNode {
  const passed = useLog()?.passed ?? [];
  if (passed.length === 0) return null;
  return (
    <Card title={t("passed")} columns={12}>
      <ul className={classes.rows}>
        {passed.map(({ name, why }) => (
          <li key={name}>
            <span>{name}</span>
            <small>{sentence({ code: "passedOver", why })}</small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
