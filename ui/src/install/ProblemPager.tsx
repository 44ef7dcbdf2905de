import { Button, Group, Paper, Text } from "@mantine/core";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { LineProblem } from "../bindings";
import { IconButton } from "../shared/IconButton";
import { common } from "../shared/strings";
import { say } from "../shared/words";
import { goToRow } from "../shell/navigation";
import { t } from "./strings";

/** A pack's problems, one at a time. It stays open after "Go to row", so that the next one is a click away. */
export function ProblemPager({ problems, takeFocus }: { problems: LineProblem[]; takeFocus?: boolean }): ReactNode {
  const [at, setAt] = useState(0);
  const shown = problems[at];
  if (shown === undefined) return null;
  const turn = (by: number): void => setAt((at + by + problems.length) % problems.length);
  return (
    <>
      <Paper bg="var(--sova-panel)" p="xs" my="xs" style={{ overflowWrap: "anywhere" }}>
        <Text size="xs" fw={600}>
          {shown.line}
          <Text span inherit c="dimmed" fw={400}>
            {` · ${shown.file}`}
          </Text>
        </Text>
        <Text>{say(shown.problem.issue)}</Text>
      </Paper>
      <Group justify="space-between">
        <Button variant="light" autoFocus={takeFocus} onClick={() => goToRow(shown.line)}>
          {common("goToRow")}
        </Button>
        {problems.length > 1 && (
          <Group gap={2} data-repeats>
            <IconButton icon={ChevronLeft} label={t("previousProblem")} onClick={() => turn(-1)} />
            <Text size="xs" c="dimmed">
              {t("ofProblems", { at: at + 1, all: problems.length })}
            </Text>
            <IconButton icon={ChevronRight} label={t("nextProblem")} onClick={() => turn(1)} />
          </Group>
        )}
      </Group>
    </>
  );
}
