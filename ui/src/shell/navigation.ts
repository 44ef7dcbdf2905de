import { create } from "zustand";
import type { ProjectInfo, Query } from "../bindings";

export type ScreenId =
  | "dashboard"
  | "lines"
  | "sources"
  | "boxes"
  | "fonts"
  | "pictures"
  | "glossary"
  | "team"
  | "exchange"
  | "publish"
  | "conflicts";

interface Navigation {
  /** Null on Home. */
  project: ProjectInfo | null;
  screen: ScreenId;
  /** What the Lines screen has been asked to show and has not shown yet. */
  request: { row: string } | { filter: Query } | null;
}

export const useNavigation = create<Navigation>(() => ({ project: null, screen: "lines", request: null }));

/** The open project, for any component inside the project's shell. */
export function useProject(): ProjectInfo {
  const project = useNavigation((navigation) => navigation.project);
  if (project === null) throw new Error("No project is open");
  return project;
}

export function goTo(screen: ScreenId): void {
  useNavigation.setState({ screen });
}

/** Lands on a line from any screen, whatever the filter. */
export function goToRow(id: string): void {
  useNavigation.setState({ screen: "lines", request: { row: id } });
}

/** Shows the lines that match; fields that are left out take their defaults. */
export function goToLines(filter: Query): void {
  useNavigation.setState({ screen: "lines", request: { filter } });
}
