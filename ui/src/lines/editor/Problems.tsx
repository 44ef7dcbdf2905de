import { Button, type ButtonProps, Menu, Text } from "@mantine/core";
import { BellOff, ChevronDown, OctagonX, TriangleAlert } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import type { Problem } from "../../bindings";
import { fitLine } from "../../boxes/fitLine";
import { useRead } from "../../shared/queries";
import { decide } from "../../shared/saving";
import { say } from "../../shared/words";
import { commands } from "../../tauri";
import { useLines } from "../store";
import { t } from "../strings";
import classes from "./Editor.module.css";
import { editAfter, focusEditor, insertTag, replaceSpans, replaceText } from "./handle";
import type { Inspected } from "./inspection";

const SMALL: ButtonProps = { size: "compact-xs", fz: "xs", variant: "subtle", flex: "none" };

interface ProblemProps {
  problem: Problem;
  inspected: Inspected;
}

/** A fix was worked out for one text, and would undo any keystroke made since. */
function ifCurrent({ id, text }: Inspected, edit: () => void): void {
  const now = useLines.getState();
  if (now.active?.id === id && now.text === text) edit();
}

function settle(write: () => Promise<unknown>): void {
  decide(write);
  focusEditor();
}

function Corrections({ word, problem, inspected }: ProblemProps & { word: string }): ReactNode {
  const [opened, setOpened] = useState(false);
  const corrections = useRead("corrections", [word], { enabled: opened }).data;
  return (
    <Menu opened={opened} onChange={setOpened} position="top-end">
      <Menu.Target>
        <Button {...SMALL} rightSection={<ChevronDown size={12} />}>
          {t("correct")}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {corrections?.map((correction) => (
          <Menu.Item
            key={correction}
            onClick={() => ifCurrent(inspected, () => replaceSpans(problem.spans, correction))}
          >
            {correction}
          </Menu.Item>
        ))}
        {!corrections?.length && <Menu.Label>{t(corrections ? "noCorrections" : "findingCorrections")}</Menu.Label>}
        <Menu.Divider />
        <Menu.Item onClick={() => settle(() => commands.addWords(word))}>{t("addWord")}</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

function Open({ problem, inspected }: ProblemProps): ReactNode {
  const { issue, fix, check } = problem;
  const dismiss = (): Promise<unknown> => commands.applyBulk({ kind: "dismiss", check }, { lines: [inspected.id] }, []);
  return (
    <li data-check={check}>
      {problem.blocks ? (
        <OctagonX size={14} color="var(--sova-error)" role="img" aria-label={t("blocksPack")} />
      ) : (
        <TriangleAlert size={14} color="var(--sova-warning)" role="img" aria-label={t("hasWarning")} />
      )}
      <Text size="xs">{say(problem.issue)}</Text>
      {fix !== null && (
        <Button {...SMALL} onClick={() => ifCurrent(inspected, () => replaceText(fix))}>
          {t("fix")}
        </Button>
      )}
      {fix === null && issue.code === "placeholderLost" && (
        <Button {...SMALL} onClick={() => insertTag(issue.tag)}>
          {t("insertAtCursor")}
        </Button>
      )}
      {issue.code === "doesNotFit" && (
        <Button {...SMALL} onClick={() => editAfter(fitLine(inspected.id))}>
          {t("fix")}
        </Button>
      )}
      {issue.code === "misspelled" && <Corrections word={issue.word} problem={problem} inspected={inspected} />}
      {problem.dismissible && (
        <Button {...SMALL} color="gray" onClick={() => settle(dismiss)}>
          {t("dismiss")}
        </Button>
      )}
    </li>
  );
}

function Dismissed({ problem, inspected }: ProblemProps): ReactNode {
  return (
    <li>
      <BellOff size={14} color="var(--mantine-color-dimmed)" role="img" aria-label={t("dismissed")} />
      <Text size="xs" c="dimmed">
        {say(problem.issue)}
      </Text>
      <Button {...SMALL} color="gray" onClick={() => settle(() => commands.reopenProblem(inspected.id, problem.check))}>
        {t("reopen")}
      </Button>
    </li>
  );
}

export const Problems = memo(function Problems({ inspected }: { inspected: Inspected }): ReactNode {
  const key = ({ check, spans, issue }: Problem): string => `${check} ${spans[0]?.start} ${JSON.stringify(issue)}`;
  const distinct = (problems: Problem[]): [string, Problem][] => [
    ...new Map(problems.map((each) => [key(each), each])),
  ];
  return (
    <ul className={classes.problems} aria-label={t("problems")}>
      {distinct(inspected.problems).map(([key, problem]) => (
        <Open key={key} problem={problem} inspected={inspected} />
      ))}
      {distinct(inspected.dismissed).map(([key, problem]) => (
        <Dismissed key={key} problem={problem} inspected={inspected} />
      ))}
    </ul>
  );
});
