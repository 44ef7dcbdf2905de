import { Tooltip } from "@mantine/core";
import { KeyRound } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { SourceRow } from "../bindings";
import { languageName } from "../shared/i18n";
import { label } from "../shared/words";
import classes from "./Sources.module.css";
import { t } from "./strings";

export function reasonOf({ why }: SourceRow, attribute?: "hint"): string {
  return label(`why-${why}`, attribute);
}

export function summaryOf(source: SourceRow): string {
  const kind = source.kind !== source.why && t(source.kind).toLowerCase();
  return [reasonOf(source), source.language && languageName(source.language), kind].filter(Boolean).join(" · ");
}

/** Names differ at their ends, so a long one loses its start. */
export function ShortName({ name }: { name: string }): ReactNode {
  return (
    <div className={`${classes.line} ${classes.name}`} title={name}>
      <bdi>{name}</bdi>
    </div>
  );
}

/** Wraps between its parts. */
export function FullName({ name }: { name: string }): ReactNode {
  return [...name.matchAll(/[^.:/]*[.:/]?/g)].map((part) => (
    <Fragment key={part.index}>
      {part[0]}
      <wbr />
    </Fragment>
  ));
}

export function Flag({ label = t("flagged") }: { label?: string }): ReactNode {
  return (
    <Tooltip label={label}>
      <KeyRound size={13} className={classes.flag} role="img" aria-label={label} />
    </Tooltip>
  );
}

/** A cell of two lines, the second quieter. */
export function Stacked({ children, below }: { children: ReactNode; below: string }): ReactNode {
  return (
    <>
      <div className={classes.line}>{children}</div>
      <div className={`${classes.line} ${classes.below}`} title={below}>
        {below}
      </div>
    </>
  );
}
