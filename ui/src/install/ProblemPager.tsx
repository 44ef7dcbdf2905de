import { Button, Group, Paper, Text } from "@mantine/core";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { LineProblem } from "../bindings";
import { IconButton } from "../shared/IconButton";
import { common } from "../shared/strings";
import { say } from "../shared/words";
import { goToRow } from "../shell/navigation";
import { t } from "./strings";

/** One of a pack's problems, and the buttons that turn to the others. */
export function usePages(problems: LineProblem[]): [LineProblem | undefined, ReactNode] {
  const [at, setAt] = useState(0);
  const turn = (by: number): void => setAt((at + by + problems.length) % problems.length);
  const pages = problems.length > 1 && (
    <Group gap={2} wrap="nowrap" flex="none" data-repeats>
      <IconButton icon={ChevronLeft} label={t("previousProblem")} onClick={() => turn(-1)} />
      <Text size="xs" c="dimmed">
        {t("ofProblems", { at: at + 1, all: problems.length })}
      </Text>
      <IconButton icon={ChevronRight} label={t("nextProblem")} onClick={() => turn(1)} />
    </Group>
  );
  return [problems[at], pages];
}

/** For a toast. It stays open after "Go to row", so that the next problem is a click away. */
export function ProblemPager({ problems }: { problems: LineProblem[] }): ReactNode {
  const [shown, pages] = usePages(problems);
  if (shown === undefined) return null;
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
        <Button variant="light" onClick={() => goToRow(shown.line)}>
          {common("goToRow")}
        </Button>
        {pages}
      </Group>
    </>
  );
}
