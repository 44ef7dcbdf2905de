// For dialogs that show what a typed path leads to.
import { Alert } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorText } from "../errors/ErrorText";
import { Loading } from "./States";

const PAUSE_MS = 300;

/** A path once its typing has paused, and "" until then. */
export function useSettled(path: string): string {
  const [settled] = useDebouncedValue(path, PAUSE_MS);
  return settled === path ? path.trim() : "";
}

interface PathAnswerProps<Data> {
  query: UseQueryResult<Data, unknown>;
  children: (data: Data) => ReactNode;
}

/** The answer or its error, in line. Nothing while the query is off. */
export function PathAnswer<Data>({ query, children }: PathAnswerProps<Data>): ReactNode {
  if (query.isSuccess) return children(query.data);
  if (!query.isError) return query.isFetching && <Loading />;
  return (
    <Alert color="red" p="sm">
      <ErrorText error={query.error} plain />
    </Alert>
  );
}
