import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatTime } from "../../shared/i18n";
import { t } from "./strings";

export function Byline({ author, time }: { author: string; time: string }): ReactNode {
  const when = formatTime(new Date(time));
  return (
    <Text size="xs" truncate flex={1} c="dimmed" title={`${author} ${when}`}>
      <Text span inherit fw={600} c="var(--mantine-color-text)" mr={6}>
        {author || t("nobody")}
      </Text>
      <time dateTime={time}>{when}</time>
    </Text>
  );
}
