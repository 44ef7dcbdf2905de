import { Alert, Text } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

/** In a dialog, what to know before going on. */
export function Caution({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <Alert
      p="sm"
      bg="color-mix(in srgb, var(--mantine-color-yellow-5) 14%, transparent)"
      icon={<TriangleAlert size={18} color="var(--sova-warning)" />}
    >
      {title && <Text fw={600}>{title}</Text>}
      {children}
    </Alert>
  );
}
