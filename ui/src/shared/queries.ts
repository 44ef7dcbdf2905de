// Reading from the project. A result stays good until something changes; then whatever is on screen is read again.
import { keepPreviousData, type Query, QueryClient, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { commands } from "../tauri";

type Commands = typeof commands;
type Answer<Name extends keyof Commands> = Awaited<ReturnType<Commands[Name]>>;

export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: Infinity, gcTime: 30_000, retry: false, networkMode: "always" } },
});

/** Counters for what is not a query. `all` counts every change, and `broad` those that are not edits of one line. */
export const useChanges = create(() => ({ all: 0, broad: 0 }));

export type Reach = "line" | "broad";

let rereading: Promise<void> = Promise.resolve();

export function refresh(reach: Reach = "broad"): void {
  const predicate = (query: Query): boolean => reach === "broad" || !query.meta?.steady || !query.isActive();
  // A first read that is still under way may predate the change, and invalidating alone would let it stand.
  void queryClient.cancelQueries({ predicate, type: "active" });
  rereading = queryClient.invalidateQueries({ predicate });
  useChanges.setState(({ all, broad }) => ({ all: all + 1, broad: reach === "broad" ? broad + 1 : broad }));
}

/** Ends once the screen shows what the latest `refresh` has read. */
export async function refreshed(): Promise<void> {
  const awaited = rereading;
  await awaited;
  // The queries tell their components after a timeout.
  await new Promise((resolve) => setTimeout(resolve));
  if (awaited !== rereading) await refreshed();
}

interface ReadOptions {
  enabled?: boolean;
  /** While the answer for new arguments is on its way, keep showing the last one. */
  keepPrevious?: boolean;
  /** For an answer that is costly and that edits of one line hardly affect: those do not read it again. */
  steady?: boolean;
  /** For an answer about a file that the user may overwrite: it is forgotten as soon as it leaves the screen. */
  fromDisk?: boolean;
}

function queryOf<Name extends keyof Commands>(
  name: Name,
  args: unknown[],
): { queryKey: unknown[]; queryFn: () => Promise<Answer<Name>> } {
  const command = commands[name] as (...args: unknown[]) => Promise<Answer<Name>>;
  return { queryKey: [name, ...args], queryFn: () => command(...args) };
}

/** For an event handler: the answer that `useRead` is showing, or else a fresh one. */
export async function readNow<Name extends keyof Commands>(
  name: Name,
  args: Parameters<Commands[Name]>,
): Promise<Answer<Name>> {
  const { queryKey, queryFn } = queryOf(name, args);
  const shown = queryClient.getQueryState<Answer<Name>>(queryKey);
  return shown?.data !== undefined && !shown.isInvalidated ? shown.data : queryFn();
}

/** Calls a command that changes nothing, as in `useRead("lineHistory", [id])`. */
export function useRead<Name extends keyof Commands>(
  name: Name,
  args: Parameters<Commands[Name]>,
  { enabled = true, keepPrevious = false, steady = false, fromDisk = false }: ReadOptions = {},
): UseQueryResult<Answer<Name>, unknown> {
  return useQuery<Answer<Name>, unknown>({
    ...queryOf(name, args),
    meta: { steady },
    enabled,
    ...(fromDisk && { gcTime: 0, refetchOnMount: "always" }),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}
