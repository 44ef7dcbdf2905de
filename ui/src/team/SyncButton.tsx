import { Button, Tooltip } from "@mantine/core";
import type { ReactNode } from "react";
import type { TeamFolder } from "../bindings";
import { formatTime } from "../shared/i18n";
import { useRead } from "../shared/queries";
import { actionLabel, perform, useActions } from "../shell/actions";
import { shortcutLabel } from "../shell/keyboard";
import { LOOKS, useLog, useStatus } from "./status";
import { t } from "./strings";
import { syncNow, useSyncing } from "./sync";

function Shown({ team }: { team: TeamFolder }): ReactNode {
  const [status, log] = [useStatus(team), useLog()];
  const { Icon, color } = LOOKS[status];
  useActions({ sync: syncNow });
  const hint = [
    `${actionLabel("sync")} · ${shortcutLabel("sync")}`,
    t(`${status}Long`),
    log && t("lastSynced", { time: formatTime(new Date(log.at)) }),
  ];
  return (
    <Tooltip label={hint.filter(Boolean).join("\n")} style={{ whiteSpace: "pre-line" }}>
      <Button
        variant="default"
        leftSection={<Icon size={15} color={color} />}
        c={status === "failed" ? color : undefined}
        aria-label={`${t("button")}: ${t(`${status}Long`)}`}
        data-sync={status}
        onClick={() => perform("sync")}
      >
        {t(status === "failed" ? "failed" : "button")}
      </Button>
    </Tooltip>
  );
}

/** Shown once the project has a shared folder. */
export function SyncButton(): ReactNode {
  useSyncing();
  const team = useRead("teamFolder", []).data;
  return team && <Shown team={team} />;
}
