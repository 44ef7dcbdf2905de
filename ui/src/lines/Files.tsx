import { Button, Text } from "@mantine/core";
import { Clapperboard, Drama, type LucideIcon, Pencil, UserRoundPlus } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, memo, type ReactNode, useEffect } from "react";
import type { Query, Tally } from "../bindings";
import { formatShare } from "../shared/i18n";
import list from "../shared/list.module.css";
import { ProgressBar } from "../shared/ProgressBar";
import { useRead } from "../shared/queries";
import { clause } from "../shared/words";
import { perform } from "../shell/actions";
import { useProject } from "../shell/navigation";
import { assign, useFilePeople } from "../team/assign";
import { MyLists } from "../team/MyLists";
import { t as team } from "../team/strings";
import { editAfter } from "./editor/handle";
import classes from "./Lines.module.css";
import { Sash } from "./Sash";
import { nameScene, renameScene } from "./script/scenes";
import { t as script } from "./script/strings";
import { setFilter, useLines } from "./store";
import { t } from "./strings";

interface EntryProps {
  name: string;
  /** What it lists. With neither, all lines. */
  file?: string;
  scene?: string;
  lines: Tally;
  current: boolean;
  /** One stop for Tab, however long the list is; the arrows move within. */
  isStop: boolean;
  /** Who has lines in it. */
  people?: string;
}

/** A click is followed by typing. The arrows press the button too, but with no click count, and keep the focus. */
function choose({ detail: clicks }: MouseEvent, place: Query): void {
  const listed = setFilter(place);
  if (clicks > 0) void editAfter(listed);
}

/** The keyboard has the palette's commands for these. */
function Tool({ icon: Icon, label, run }: { icon: LucideIcon; label: string; run: () => unknown }): ReactNode {
  return (
    <button type="button" tabIndex={-1} aria-label={label} title={label} onClick={run}>
      <Icon size={13} />
    </button>
  );
}

/** The name comes before its folder, which many files share and which would fill the list's width. */
function FileName({ path }: { path: string }): ReactNode {
  const slash = path.lastIndexOf("/");
  return (
    <>
      {path.slice(slash + 1)}
      {slash > 0 && <span className={classes.folder}> {path.slice(0, slash)}</span>}
    </>
  );
}

const Entry = memo(function Entry({ name, file, scene, lines, current, isStop, people }: EntryProps): ReactNode {
  return (
    <div className={classes.entry}>
      <button
        type="button"
        className={`${list.choice} ${classes.file}`}
        aria-current={current}
        tabIndex={isStop ? 0 : -1}
        title={`${name}\n${t("fileProgress", { ...lines })}`}
        onClick={(event) => choose(event, { file: file ?? null, scene: scene ?? null })}
      >
        <span>{file === undefined ? name : <FileName path={file} />}</span>
        <small>{lines.total > 0 && formatShare(lines.translated, lines.total)}</small>
        {people && <em>{people}</em>}
        <ProgressBar tally={lines} />
      </button>
      <span className={classes.tools}>
        {file !== undefined && (
          <>
            <Tool
              icon={Clapperboard}
              label={script("sceneTitle", { what: file })}
              run={() => nameScene({ files: [file] })}
            />
            <Tool
              icon={UserRoundPlus}
              label={team("assignTitle", { what: file })}
              run={() => assign({ files: [file] })}
            />
          </>
        )}
        {scene !== undefined && (
          <Tool icon={Pencil} label={script("renameScene", { scene })} run={() => renameScene(scene)} />
        )}
      </span>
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

function Scenes({ current }: { current: string | undefined }): ReactNode {
  const scenes = useRead("scenes", []).data ?? [];
  const at = scenes.findIndex(({ name }) => name.toLowerCase() === current?.toLowerCase());
  if (scenes.length === 0) return null;
  return (
    <nav className={classes.scenes} aria-label={script("scenes")} onKeyDown={handleKey}>
      <h2>{script("scenes")}</h2>
      {scenes.map(({ name, lines }, place) => (
        <Entry
          key={name}
          name={name}
          scene={name}
          lines={lines}
          current={place === at}
          isStop={place === Math.max(at, 0)}
        />
      ))}
    </nav>
  );
}

export function Files(): ReactNode {
  const scene = useLines((lines) => lines.filter.scene ?? undefined);
  const figures = useRead("completion", []).data;
  const people = useFilePeople();
  const current = useLines((lines) => lines.filter.file ?? null);
  const uncounted = useLines((lines) => lines.filter.uncounted);

  // biome-ignore lint/correctness/useExhaustiveDependencies: follows the current file, however it was chosen
  useEffect(() => {
    document.querySelector(`.${classes.file}[aria-current=true]`)?.scrollIntoView({ block: "nearest" });
  }, [current, scene, figures === undefined]);

  const { lines: all, files } = figures ?? {};
  return (
    <div className={classes.left}>
      <MyLists />
      <Scenes current={scene} />
      <nav className={classes.files} aria-label={t("files")} onKeyDown={handleKey}>
        {all && (
          <Entry name={t("allFiles")} lines={all} current={current === null && !scene} isStop={current === null} />
        )}
        {files
          ?.filter(({ file, lines }) => lines.total > 0 || uncounted || file === current)
          .map(({ file, lines }) => (
            <Entry
              key={file}
              name={file}
              file={file}
              lines={lines}
              current={file === current}
              isStop={file === current}
              people={people.get(file)}
            />
          ))}
        <Unreadable />
      </nav>
      <div className={classes.foot}>
        <Button
          variant="subtle"
          color="gray"
          fullWidth
          justify="flex-start"
          px={8}
          fz="xs"
          leftSection={<Drama size={14} />}
          onClick={() => perform("speakers")}
        >
          {script("speakers")}
        </Button>
      </div>
      <Sash pane="files" />
    </div>
  );
}
