import { Text } from "@mantine/core";
import { UserRoundPlus } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, memo, type ReactNode, useEffect } from "react";
import type { Tally } from "../bindings";
import { formatShare } from "../shared/i18n";
import list from "../shared/list.module.css";
import { ProgressBar } from "../shared/ProgressBar";
import { useRead } from "../shared/queries";
import { clause } from "../shared/words";
import { useProject } from "../shell/navigation";
import { assign, useFilePeople } from "../team/assign";
import { MyLists } from "../team/MyLists";
import { t as team } from "../team/strings";
import { editAfter } from "./editor/handle";
import classes from "./Lines.module.css";
import { setFilter, useLines } from "./store";
import { t } from "./strings";

interface FileProps {
  /** Null for all files together. */
  file: string | null;
  lines: Tally;
  current: boolean;
  /** Who has lines in it. */
  people?: string;
}

/** A click is followed by typing. The arrows press the button too, but with no click count, and keep the focus. */
function choose({ detail: clicks }: MouseEvent, file: string | null): void {
  const listed = setFilter({ file });
  if (clicks > 0) void editAfter(listed);
}

const File = memo(function File({ file, lines, current, people }: FileProps): ReactNode {
  const name = file ?? t("allFiles");
  return (
    <div className={classes.entry}>
      <button
        type="button"
        className={`${list.choice} ${classes.file}`}
        aria-current={current}
        // One stop for Tab, however many files there are; the arrows move within.
        tabIndex={current ? 0 : -1}
        title={`${name}\n${t("fileProgress", { ...lines })}`}
        onClick={(event) => choose(event, file)}
      >
        <span>{name}</span>
        <small>{lines.total > 0 && formatShare(lines.translated, lines.total)}</small>
        {people && <em>{people}</em>}
        <ProgressBar tally={lines} />
      </button>
      {file !== null && (
        // The keyboard has the palette's command for this.
        <button
          type="button"
          className={classes.assign}
          tabIndex={-1}
          aria-label={team("assignTitle", { what: file })}
          title={team("assignTitle", { what: file })}
          onClick={() => assign({ files: [file] })}
        >
          <UserRoundPlus size={13} />
        </button>
      )}
    </div>
  );
});

function handleKey(event: KeyboardEvent): void {
  const from = (event.target as Element).closest(`.${classes.entry}`);
  const entry = { ArrowUp: from?.previousElementSibling, ArrowDown: from?.nextElementSibling }[event.key];
  const to = entry?.matches(`.${classes.entry}`) ? entry.firstElementChild : entry;
  if (!(to instanceof HTMLButtonElement)) return;
  event.preventDefault();
  to.focus();
  to.click();
}

/** The game's assets that have no lines here because they could not be read. */
function Unreadable(): ReactNode {
  return useProject().skipped.map(({ name, reason }) => (
    <Text key={name} size="xs" c="dimmed" p={8} style={{ overflowWrap: "anywhere" }}>
      <Text span inherit fw={600} c="var(--sova-warning)" display="block">
        {name}
      </Text>
      {t("unreadable", { reason: clause(reason) })}
    </Text>
  ));
}

export function Files(): ReactNode {
  const figures = useRead("completion", []).data;
  const people = useFilePeople();
  const current = useLines((lines) => lines.filter.file ?? null);
  const uncounted = useLines((lines) => lines.filter.uncounted);

  // biome-ignore lint/correctness/useExhaustiveDependencies: follows the current file, however it was chosen
  useEffect(() => {
    document.querySelector(`.${classes.file}[aria-current=true]`)?.scrollIntoView({ block: "nearest" });
  }, [current, figures === undefined]);

  const { lines: all, files } = figures ?? {};
  return (
    <div className={classes.left}>
      <MyLists />
      <nav className={classes.files} aria-label={t("files")} onKeyDown={handleKey}>
        {all && <File file={null} lines={all} current={current === null} />}
        {files
          ?.filter(({ file, lines }) => lines.total > 0 || uncounted || file === current)
          .map(({ file, lines }) => (
            <File key={file} file={file} lines={lines} current={file === current} people={people.get(file)} />
          ))}
        <Unreadable />
      </nav>
    </div>
  );
}
