// What stopped the latest pack or release. It has a place of its own above the screen, so that it covers nothing
// and stays while the lines are mended.
import { Button, CloseButton, Group, Text } from "@mantine/core";
import { OctagonX } from "lucide-react";
import type { ReactNode } from "react";
import type { LineProblem } from "../bindings";
import { useBlocked } from "../errors/toast";
import { common } from "../shared/strings";
import { say } from "../shared/words";
import { goToRow } from "../shell/navigation";
import { usePages } from "./ProblemPager";
import { t } from "./strings";

function Bar({ problems }: { problems: LineProblem[] }): ReactNode {
  const [shown, pages] = usePages(problems);
  if (shown === undefined) return null;
  const what = `${shown.line}: ${say(shown.problem.issue)}`;
  return (
    <Group role="alert" data-bar gap="xs" wrap="nowrap" px="sm" py={4} bg="var(--mantine-color-red-light)">
      <OctagonX size={16} color="var(--sova-error)" style={{ flex: "none" }} />
      <Text fw={600} flex="none">
        {t("blocked")}
      </Text>
      <Text truncate flex={1} title={what}>
        {what}
      </Text>
      <Button variant="default" size="compact-sm" flex="none" autoFocus onClick={() => goToRow(shown.line)}>
        {common("goToRow")}
      </Button>
      {pages}
      <CloseButton aria-label={t("understood")} onClick={() => useBlocked.setState({ problems: null })} />
    </Group>
  );
}

export function Blocked(): ReactNode {
  const problems = useBlocked((blocked) => blocked.problems);
  return problems && <Bar problems={problems} />;
}
