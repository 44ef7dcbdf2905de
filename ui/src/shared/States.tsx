// The empty, loading and failed states of a screen or a panel.
import { Button, Center, Loader, Stack, Text, ThemeIcon } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ErrorText } from "../errors/ErrorText";
import { common } from "./strings";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  hint?: ReactNode;
  color?: string;
  /** Buttons that lead out of this state. */
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, color = "gray", children }: EmptyProps): ReactNode {
  return (
    <Center h="100%" flex={1} p="lg">
      <Stack align="center" gap={6} maw={440} ta="center">
        <ThemeIcon size={40} radius="xl" variant="light" color={color} mb={4}>
          <Icon size={20} />
        </ThemeIcon>
        <Text fw={600} size="md">
          {title}
        </Text>
        {hint && (
          <Text component="div" c="dimmed" mb={6}>
            {hint}
          </Text>
        )}
        {children}
      </Stack>
    </Center>
  );
}

export function Loading(): ReactNode {
  return (
    <Center h="100%" flex={1} p="lg" role="status" aria-label={common("loading")} aria-busy>
      <Loader size="sm" color="gray" />
    </Center>
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => void }): ReactNode {
  return (
    <Empty icon={CircleAlert} color="red" title={common("failed")} hint={<ErrorText error={error} />}>
      <Button variant="default" onClick={retry}>
        {common("retry")}
      </Button>
    </Empty>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data, unknown>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or its loading or failed state. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.isError) return <Failed error={query.error} retry={() => query.refetch()} />;
  return query.isPending ? <Loading /> : children(query.data);
}
