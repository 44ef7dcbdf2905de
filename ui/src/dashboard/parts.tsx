// What the dashboard's cards are made of.
import { Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { Query, State } from "../bindings";
import { formatNumber } from "../shared/i18n";
import { goTo, goToLines } from "../shell/navigation";
import classes from "./Dashboard.module.css";

export type Unit = "lines" | "words";

export const TRANSLATED: State[] = ["draft", "review", "approved"];

interface CardProps {
  title: string;
  /** How many of the grid's twelve columns it takes. */
  columns: number;
  aside?: ReactNode;
  children: ReactNode;
}

export function Card({ title, columns, aside, children }: CardProps): ReactNode {
  return (
    <section className={classes.card} style={{ gridColumn: `span ${columns}` }} aria-label={title}>
      <header>
        <Title order={2} size="h3">
          {title}
        </Title>
        {aside}
      </header>
      {children}
    </section>
  );
}

interface FigureProps {
  /** What the number counts. A table's headers tell the eye, and this tells a screen reader. */
  name: string;
  value: number;
  filter: Query;
  /** Shown in place of the number. */
  children?: ReactNode;
}

/** A number that opens its lines. Zero has none to open. */
export function Figure({ name, value, filter, children = formatNumber(value) }: FigureProps): ReactNode {
  if (value === 0) return <span className={classes.zero}>{children}</span>;
  return (
    <button
      type="button"
      className={classes.figure}
      aria-label={`${name}: ${formatNumber(value)}`}
      onClick={() => goToLines(filter)}
    >
      {children}
    </button>
  );
}

interface FigureRowProps extends Pick<FigureProps, "name" | "value"> {
  /** Conflicts are not all of lines, and have a screen of their own. */
  filter: Query | "conflicts";
  icon?: ReactNode;
}

/** A labelled number, the whole row of which opens its lines. */
export function FigureRow({ name, value, filter, icon }: FigureRowProps): ReactNode {
  return (
    <button
      type="button"
      className={classes.row}
      aria-label={`${name}: ${formatNumber(value)}`}
      disabled={value === 0}
      onClick={() => (filter === "conflicts" ? goTo("conflicts") : goToLines(filter))}
    >
      {icon}
      <span>{name}</span>
      <b>{formatNumber(value)}</b>
    </button>
  );
}

export function Note({ children }: { children: string }): ReactNode {
  return <p className={classes.note}>{children}</p>;
}
