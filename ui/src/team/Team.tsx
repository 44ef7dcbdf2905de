import { Button, Checkbox } from "@mantine/core";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import type { FileFigures } from "../bindings";
import board from "../dashboard/Dashboard.module.css";
import { Card, Figure } from "../dashboard/parts";
import { t as dashboard } from "../dashboard/strings";
import { Assignments } from "../dashboard/Tables";
import { ProgressBar } from "../shared/ProgressBar";
import { useRead } from "../shared/queries";
import { Screen } from "../shared/Screen";
import { Loaded } from "../shared/States";
import { useProject } from "../shell/navigation";
import { assign, useFilePeople } from "./assign";
import { Arrivals, Folder, Passed, SetUp } from "./Folder";
import { t } from "./strings";
import classes from "./Team.module.css";

function Files({ files }: { files: FileFigures[] }): ReactNode {
  const people = useFilePeople();
  const { features } = useProject();
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef(0);
  const names = files.map(({ file }) => file);
  const chosen = names.filter((file) => selected.has(file));

  /** With Shift, all the way from the file that was ticked before. */
  function tick({ currentTarget: { checked }, nativeEvent }: ChangeEvent<HTMLInputElement>, at: number): void {
    const from = nativeEvent instanceof MouseEvent && nativeEvent.shiftKey ? anchor.current : at;
    const range = names.slice(Math.min(from, at), Math.max(from, at) + 1);
    anchor.current = at;
    setSelected(new Set(checked ? [...chosen, ...range] : chosen.filter((file) => !range.includes(file))));
  }

  async function assignChosen(): Promise<void> {
    if (await assign({ files: chosen })) setSelected(new Set());
  }

  return (
    <Card title={t(features.includes("scenes") ? "scenes" : "files")} columns={12}>
      <table className={`${board.table} ${classes.files}`}>
        <thead>
          <tr>
            <th>
              <Checkbox
                size="xs"
                label={dashboard("file")}
                aria-label={t("selectFiles")}
                checked={chosen.length === names.length}
                indeterminate={chosen.length > 0 && chosen.length < names.length}
                onChange={() => setSelected(new Set(chosen.length === 0 ? names : []))}
              />
            </th>
            <th className={board.progress}>{dashboard("progress")}</th>
            <th>{dashboard("lines")}</th>
            <th>{dashboard("words")}</th>
            <th>{t("assignee")}</th>
          </tr>
        </thead>
        <tbody>
          {files.map(({ file, lines, words }, at) => (
            <tr key={file}>
              <td>
                <Checkbox
                  size="xs"
                  label={file}
                  aria-label={t("selectFile", { file })}
                  checked={selected.has(file)}
                  onChange={(event) => tick(event, at)}
                />
              </td>
              <td className={board.progress}>
                <ProgressBar tally={lines} />
              </td>
              <td>
                <Figure name={`${file}, ${dashboard("lines")}`} value={lines.total} filter={{ file }} />
              </td>
              <td>
                <Figure name={`${file}, ${dashboard("words")}`} value={words.total} filter={{ file }} />
              </td>
              <td>
                <button
                  type="button"
                  className={classes.assignee}
                  data-nobody={!people.has(file) || undefined}
                  aria-label={[t("assignTitle", { what: file }), people.get(file)].filter(Boolean).join(": ")}
                  onClick={() => assign({ files: [file] })}
                >
                  {people.get(file) ?? `${t("assign")}…`}
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {chosen.length > 0 && (
        <Button className={classes.chosen} onClick={assignChosen}>
          {t("assignChosen", { files: t("fileCount", { count: chosen.length }) })}
        </Button>
      )}
    </Card>
  );
}

export default function Team(): ReactNode {
  const team = useRead("teamFolder", []);
  const files = useRead("completion", []).data?.files.filter(({ lines }) => lines.total > 0);
  return (
    <Screen title={t("title")} description={t("description")}>
      <Loaded query={team}>
        {(team) => (
          <div className={board.grid}>
            {team === null ? (
              <SetUp />
            ) : (
              <>
                <Folder team={team} />
                <Arrivals />
                <Passed />
              </>
            )}
            <Assignments />
            {files && <Files files={files} />}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
