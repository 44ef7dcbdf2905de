// Reading from the project. A result stays good until something changes; then whatever is on screen is read again.
import { keepPreviousData, QueryClient, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { commands } from "../tauri";

type Commands = typeof commands;
type Answer<Name extends keyof Commands> = Awaited<ReturnType<Commands[Name]>>;

export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: Infinity, gcTime: 30_000, retry: false, networkMode: "always" } },
});

/** Counters for what is not a query. `all` counts every change, and `broad` those that are not edits of one line. */
export const useChanges = create(() => ({ all: 0, broad: 0 }));

export function refresh(reach: "line" | "broad" = "broad"): void {
  useChanges.setState(({ all, broad }) => ({ all: all + 1, broad: reach === "broad" ? broad + 1 : broad }));
  // A first read that is still under way may predate the change, and invalidating alone would let it stand.
  void queryClient.cancelQueries();
  void queryClient.invalidateQueries();
}

interface ReadOptions {
  enabled?: boolean;
  /** While the answer for new arguments is on its way, keep showing the last one. */
  keepPrevious?: boolean;
}

/** Calls a command that changes nothing, as in `useRead("lineHistory", [id])`. */
export function useRead<Name extends keyof Commands>(
  name: Name,
  args: Parameters<Commands[Name]>,
  { enabled = true, keepPrevious = false }: ReadOptions = {},
): UseQueryResult<Answer<Name>, unknown> {
  const command = commands[name] as (...args: unknown[]) => Promise<Answer<Name>>;
  return useQuery<Answer<Name>, unknown>({
    queryKey: [name, ...args],
    queryFn: () => command(...args),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}
