import { Group, Text, Title } from "@mantine/core";
import { Download, FolderOpen, Keyboard, Settings, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import owl from "../../../src-tauri/icons/icon.svg";
import { installPatch } from "../players/InstallDialog";
import { t as players } from "../players/strings";
import { askFolder } from "../shared/askFolder";
import { FileDrop } from "../shared/FileDrop";
import { ActionButton } from "../shared/IconButton";
import { commands } from "../tauri";
import { joinTeam } from "../team/Join";
import { t as team } from "../team/strings";
import { LostProjects } from "../updates/recover";
import { Choice, Choices } from "./Choice";
import classes from "./Home.module.css";
import { openFolder } from "./open";
import { Recent } from "./Recent";
import { Samples } from "./Samples";
import { SteamGames } from "./SteamGames";
import { t } from "./strings";

async function chooseFolder(): Promise<void> {
  const folder = await askFolder({
    title: t("openFolder"),
    label: t("folder"),
    description: t("folderHint"),
    submit: t("open"),
    attempt: commands.identifyFolder,
  });
  if (folder !== undefined) await openFolder(folder);
}

async function openDropped(path: string): Promise<void> {
  await ((await commands.isPatch(path)) ? installPatch(path) : openFolder(path));
}

export function Home(): ReactNode {
  return (
    <main className={classes.home}>
      <div className={classes.page}>
        <Group component="header" wrap="nowrap">
          <img src={owl} alt="" width={52} height={52} />
          <div style={{ flex: 1 }}>
            <Title order={1} fz={24}>
              Sova
            </Title>
            <Text c="dimmed" size="md">
              {t("tagline")}
            </Text>
          </div>
          <Group gap={4}>
            <ActionButton action="shortcuts" icon={Keyboard} />
            <ActionButton action="settings" icon={Settings} />
          </Group>
        </Group>
        <div>
          <LostProjects />
          <Recent />
          <SteamGames />
        </div>
        <div>
          <Choices title={t("start")}>
            <Choice icon={FolderOpen} title={t("openFolder")} hint={t("openFolderHint")} onClick={chooseFolder} />
            <Choice icon={UsersRound} title={team("join")} hint={team("joinHint")} onClick={joinTeam} />
            <Choice
              icon={Download}
              title={players("installTitle")}
              hint={players("installHint")}
              onClick={installPatch}
            />
          </Choices>
          <Samples />
        </div>
      </div>
      <FileDrop hint={t("drop")} onDrop={openDropped} />
    </main>
  );
}
