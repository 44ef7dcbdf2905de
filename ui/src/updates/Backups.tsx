import { Text } from "@mantine/core";
import { History } from "lucide-react";
import { type ComponentProps, type ReactNode, useMemo, useState } from "react";
import type { Backup } from "../bindings";
import { Dialog, openDialog } from "../shared/dialogs";
import { formatNumber, formatTime, language } from "../shared/i18n";
import { notify } from "../shared/notify";
import { Empty } from "../shared/States";
import { change } from "../shared/saving";
import { runTask } from "../shared/tasks";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import classes from "./Backups.module.css";
import { followBuild } from "./follow";
import { t } from "./strings";

/** In the order in which they were taken, so a day comes twice if the clock was once wrong. */
function byDay(backups: Backup[]): [Backup, ...Backup[]][] {
  const days: [Backup, ...Backup[]][] = [];
  const dayOf = ({ time }: Backup): string => new Date(time).toDateString();
  for (const backup of backups) {
    const last = days.at(-1);
    if (last && dayOf(last[0]) === dayOf(backup)) last.push(backup);
    else days.push([backup]);
  }
  return days;
}

function Entry({ text, note, ...input }: { text: string; note: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className={classes.entry}>
      <input type="radio" {...input} />
      {text} <small>{note}</small>
    </label>
  );
}

function Backups({ backups, close }: { backups: Backup[]; close: (chosen?: Backup) => void }): ReactNode {
  const days = useMemo(() => byDay(backups), [backups]);
  const [day, setDay] = useState(days[0]);
  const [chosen, setChosen] = useState<Backup>();
  const dates = new Intl.DateTimeFormat(language(), {
    weekday: "short",
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  const times = new Intl.DateTimeFormat(language(), { timeStyle: "medium" });
  if (day === undefined) {
    return (
      <Dialog title={t("backups")} onClose={close}>
        <Empty icon={History} title={t("noBackups")} hint={t("backupsTaken")} />
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t("backups")}
      size="lg"
      onClose={close}
      submit={{ label: t("goBack"), run: () => close(chosen), disabled: chosen === undefined }}
    >
      <Text c="dimmed">{t("backupsTaken")}</Text>
      <div className={classes.panes}>
        <div role="radiogroup" aria-label={t("day")}>
          {days.map((it) => (
            <Entry
              key={it[0].name}
              name="day"
              text={dates.format(new Date(it[0].time))}
              note={formatNumber(it.length)}
              checked={it === day}
              data-autofocus={it === days[0] || undefined}
              onChange={() => {
                setDay(it);
                setChosen(undefined);
              }}
            />
          ))}
        </div>
        <div key={day[0].name} role="radiogroup" aria-label={t("time")}>
          {day.map((backup) => (
            <Entry
              key={backup.name}
              name="backup"
              text={times.format(new Date(backup.time))}
              note={backup === backups[0] ? t("latest") : ""}
              checked={backup === chosen}
              onChange={() => setChosen(backup)}
            />
          ))}
        </div>
      </div>
      <Text mt="sm">{t("goBackEffect")}</Text>
    </Dialog>
  );
}

export async function showBackups(): Promise<void> {
  const backups = await change(commands.listBackups, "line");
  const chosen = backups && (await openDialog<Backup>((close) => <Backups backups={backups} close={close} />));
  if (chosen === undefined) return;
  const made = await runTask(t("goingBack"), async () => {
    const made = await commands.goBack(chosen.name);
    if (made !== null) await followBuild();
    return made;
  });
  if (made === null) notify(t("sameAsBackup"));
  else if (made !== undefined) notifyUndoable(t("wentBack", { time: formatTime(new Date(chosen.time)) }), made);
}
