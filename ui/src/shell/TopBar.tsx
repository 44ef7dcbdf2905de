import { Button, Group, Text, Tooltip, UnstyledButton } from "@mantine/core";
import {
  Check,
  CircleAlert,
  Ellipsis,
  type LucideIcon,
  PackageCheck,
  Play,
  Redo2,
  RotateCcw,
  Search,
  Undo2,
} from "lucide-react";
import type { ReactNode } from "react";
import owl from "../../../src-tauri/icons/icon.svg";
import type { ProjectInfo } from "../bindings";
import { ConflictsButton } from "../conflicts/Count";
import { launch, pack, restore } from "../install/pack";
import { openDialog } from "../shared/dialogs";
import { ActionButton } from "../shared/IconButton";
import { languageName } from "../shared/i18n";
import { onDemand } from "../shared/onDemand";
import { useSaving } from "../shared/saving";
import { SyncButton } from "../team/SyncButton";
import { GameNotice } from "../updates/GameNotice";
import { actionLabel, perform, useActions } from "./actions";
import { shortcutLabel } from "./keyboard";
import classes from "./Shell.module.css";
import { closeProject } from "./session";
import { t } from "./strings";
import { redo, undo } from "./undo";

const LanguageDialog = onDemand(() => import("./LanguageDialog"));

const SAVING_ICONS = { saved: Check, saving: Ellipsis, failed: CircleAlert };

function SavedIndicator(): ReactNode {
  const saving = useSaving();
  const Icon = SAVING_ICONS[saving];
  return (
    <Group
      gap={4}
      wrap="nowrap"
      flex="none"
      fz="xs"
      c={saving === "failed" ? "var(--sova-error)" : "dimmed"}
      title={t(saving)}
      data-saving={saving}
    >
      <Icon size={14} />
      <span className={saving === "failed" ? undefined : classes.spare}>{t(saving)}</span>
    </Group>
  );
}

function GameButton({ action, icon: Icon }: { action: "restore" | "launch"; icon: LucideIcon }): ReactNode {
  return (
    <Tooltip label={actionLabel(action)}>
      <Button variant="default" className={classes.game} aria-label={t(action)} onClick={() => perform(action)}>
        <Icon size={14} />
        <span className={classes.spare}>{t(action)}</span>
      </Button>
    </Tooltip>
  );
}

export function TopBar({ project }: { project: ProjectInfo }): ReactNode {
  useActions({
    pack: () => pack({}),
    packApproved: () => pack({ approvedOnly: true }),
    packNumbered: () => pack({ numbered: true }),
    restore,
    launch,
    changeLanguage: () => openDialog((close) => <LanguageDialog close={close} />),
    closeProject,
    undo,
    redo,
  });
  return (
    <header className={classes.top}>
      <Group gap={8} wrap="nowrap">
        <Tooltip label={t("home")}>
          <UnstyledButton className={classes.home} aria-label={t("home")} onClick={closeProject}>
            <img src={owl} alt="" width={26} height={26} />
          </UnstyledButton>
        </Tooltip>
        <Text truncate title={project.folder} fw={600}>
          {project.title}
        </Text>
        <Tooltip label={actionLabel("changeLanguage")}>
          <Button
            variant="subtle"
            color="gray"
            c="dimmed"
            size="compact-sm"
            fw={400}
            px={6}
            ml={-4}
            flex="1 1 0"
            maw="fit-content"
            miw={44}
            onClick={() => perform("changeLanguage")}
          >
            <Text span inherit truncate lh="normal">
              {languageName(project.language)}
            </Text>
          </Button>
        </Tooltip>
        <SavedIndicator />
        <ConflictsButton />
        <GameNotice />
      </Group>
      <UnstyledButton className={classes.palette} aria-label={t("commands")} onClick={() => perform("palette")}>
        <Search size={14} />
        <span className={classes.spare}>{t("commands")}</span>
        <kbd>{shortcutLabel("palette")}</kbd>
      </UnstyledButton>
      <Group gap={6} wrap="nowrap" justify="flex-end">
        <Group gap={0} wrap="nowrap" mr={4}>
          <ActionButton action="undo" icon={Undo2} data-repeats />
          <ActionButton action="redo" icon={Redo2} data-repeats />
        </Group>
        <SyncButton />
        <GameButton action="restore" icon={RotateCcw} />
        <GameButton action="launch" icon={Play} />
        <Button leftSection={<PackageCheck size={15} />} onClick={() => perform("pack")}>
          {actionLabel("pack")}
        </Button>
      </Group>
    </header>
  );
}
