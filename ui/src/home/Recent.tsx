import { Text } from "@mantine/core";
import { BookOpenText, CircleAlert, FolderClock, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../shared/IconButton";
import { formatShare, languageName } from "../shared/i18n";
import { ProgressBar } from "../shared/ProgressBar";
import { fileName } from "../shared/paths";
import { useRead } from "../shared/queries";
import { Empty } from "../shared/States";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { Choice, Choices } from "./Choice";
import { openProject } from "./open";
import { t } from "./strings";

const SHOWN = 8;

function RecentProject({ folder }: { folder: string }): ReactNode {
  const summary = useRead("projectSummary", [folder]);
  const [project, lines] = summary.data ?? [];
  const name = fileName(folder);
  const about = project ? `${project.title} · ${languageName(project.language)} · ${folder}` : folder;
  return (
    <Choice
      icon={summary.isError ? CircleAlert : BookOpenText}
      title={name}
      hint={summary.isError ? t("unreadable") : about}
      onClick={() => openProject(folder)}
      aside={
        <IconButton
          icon={X}
          label={t("forget", { name })}
          mr={8}
          onClick={() => change(() => commands.forgetProject(folder))}
        />
      }
    >
      <div style={{ width: 150 }} aria-busy={summary.isPending}>
        {lines && (
          <>
            <Text size="xs">{t("translated", { share: formatShare(lines.translated, lines.total) })}</Text>
            <Text size="xs" c="dimmed" mb={4}>
              {t("approved", { share: formatShare(lines.approved, lines.total) })}
            </Text>
            <ProgressBar tally={lines} />
          </>
        )}
      </div>
    </Choice>
  );
}

export function Recent(): ReactNode {
  const folders = useRead("recentProjects", []).data;
  // A newcomer's games take the place of an empty list.
  const hasGames = Boolean(useRead("steamGames", []).data?.length);
  if (folders?.length === 0 && hasGames) return null;
  return (
    <Choices title={t("recent")}>
      {folders?.slice(0, SHOWN).map((folder) => (
        <RecentProject key={folder} folder={folder} />
      ))}
      {folders?.length === 0 && (
        <li style={{ height: 280 }}>
          <Empty icon={FolderClock} title={t("noRecent")} hint={t("noRecentHint")} />
        </li>
      )}
    </Choices>
  );
}
