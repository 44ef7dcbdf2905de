import { Paper, SimpleGrid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatNumber } from "./i18n";

/** A row of counts with their labels, as a summary of what some work will do. */
export function Figures({ items }: { items: [label: string, value: number][] }): ReactNode {
  return (
    <SimpleGrid cols={items.length} spacing="xs">
      {items.map(([label, value]) => (
        <Paper key={label} withBorder px="sm" py="xs">
          <Text fz={20} fw={600} c={value === 0 ? "dimmed" : undefined}>
            {formatNumber(value)}
          </Text>
          <Text size="xs" c="dimmed">
            {label}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
