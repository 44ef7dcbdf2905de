// Progress by author, by assignment and by file.
import { Checkbox } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { AuthorFigures, FileFigures, Query, Tally } from "../bindings";
import { formatShare } from "../shared/i18n";
import { ProgressBar } from "../shared/ProgressBar";
import { useRead } from "../shared/queries";
import { common } from "../shared/strings";
import { useProject } from "../shell/navigation";
import { t as team } from "../team/strings";
import classes from "./Dashboard.module.css";
import { Card, Figure, Note, TRANSLATED, type Unit } from "./parts";
import { t } from "./strings";

const DEEDS = ["translated", "edited", "approved"] as const;

function deedLabel(deed: (typeof DEEDS)[number]): string {
  return deed === "approved" ? common(deed) : t(deed);
}

export function Authors({ authors, unit }: { authors: AuthorFigures[]; unit: Unit }): ReactNode {
  return (
    <Card title={t("authors")} columns={8}>
      {authors.length === 0 ? (
        <Note>{t("nothingYet")}</Note>
      ) : (
        <table className={classes.table}>
          <thead>
            <tr>
              <th>{t("author")}</th>
              {DEEDS.map((deed) => (
                <th key={deed}>{deedLabel(deed)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {authors.map(({ author, ...done }) => (
              <tr key={author}>
                <td>{author || t("unknown")}</td>
                {DEEDS.map((deed) => (
                  <td key={deed}>
                    <Figure
                      name={`${author || t("unknown")}, ${deedLabel(deed)}`}
                      value={done[deed][unit]}
                      filter={{ credit: { deed, author, until: null } }}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}

function TallyHeadings({ total }: { total: string }): ReactNode {
  return (
    <>
      <th className={classes.progress}>{t("progress")}</th>
      <th>{total}</th>
      <th>{t("translated")}</th>
      <th>{common("review")}</th>
      <th>{common("approved")}</th>
    </>
  );
}

/** The progress of the lines that `filter` lists. */
function TallyCells({ name, tally, filter }: { name: string; tally: Tally; filter: Query }): ReactNode {
  return (
    <>
      <td className={classes.progress}>
        <ProgressBar tally={tally} />
      </td>
      <td>
        <Figure name={`${name}, ${t("total")}`} value={tally.total} filter={filter} />
      </td>
      {(["translated", "review", "approved"] as const).map((part) => (
        <td key={part}>
          <small>{formatShare(tally[part], tally.total)}</small>
          <Figure
            name={`${name}, ${part === "translated" ? t(part) : common(part)}`}
            value={tally[part]}
            filter={{ ...filter, states: part === "translated" ? TRANSLATED : [part] }}
          />
        </td>
      ))}
    </>
  );
}

/** Nothing while nothing is assigned. */
export function Assignments(): ReactNode {
  const assignments = useRead("assignments", []).data ?? [];
  if (assignments.length === 0) return null;
  return (
    <Card title={team("who")} columns={12}>
      <table className={classes.table}>
        <thead>
          <tr>
            <th>{team("person")}</th>
            <TallyHeadings total={t("lines")} />
          </tr>
        </thead>
        <tbody>
          {assignments.map(({ person, lines, files }) => (
            <tr key={person}>
              <td>
                {person} <small title={files.join("\n")}>{team("fileCount", { count: files.length })}</small>
              </td>
              <TallyCells name={person} tally={lines} filter={{ assignee: person }} />
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

export function Files({ files, unit }: { files: FileFigures[]; unit: Unit }): ReactNode {
  const [unfinished, setUnfinished] = useState(false);
  const inBlocks = useProject().features.includes("records");
  const shown = files.filter(({ lines }) => lines.total > (unfinished ? lines.approved : 0));
  const toggle = (
    <Checkbox size="xs" label={t("unfinished")} checked={unfinished} onChange={() => setUnfinished(!unfinished)} />
  );
  return (
    <Card title={t(inBlocks ? "blocksOfRecords" : "files")} columns={12} aside={toggle}>
      <table className={classes.table}>
        <thead>
          <tr>
            <th>{t(inBlocks ? "records" : "file")}</th>
            <TallyHeadings total={t("total")} />
          </tr>
        </thead>
        <tbody>
          {shown.map(({ file, [unit]: tally }) => (
            <tr key={file}>
              <td>{file}</td>
              <TallyCells name={file} tally={tally} filter={{ file }} />
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
