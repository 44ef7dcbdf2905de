import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import type { Failure } from "../bindings";
import { AnswerButton } from "../install/question";
import { common } from "../shared/strings";
import { label, sentence } from "../shared/words";
import { perform } from "../shell/actions";
import { goToRow } from "../shell/navigation";
import { recoverProject } from "../updates/recover";
import { isFailure } from "./failure";

interface ErrorTextProps {
  error: unknown;
  onAction?: () => void;
  /** No buttons, for a dialog that is itself the remedy. */
  plain?: boolean;
}

/** The button that starts an error's remedy. */
function remedy(failure: Failure): { name: string; run: () => unknown } | undefined {
  const name = label(failure.code, "button");
  switch (failure.code) {
    case "noSuchBox":
    case "cellTooLong":
      return { name: common("goToRow"), run: () => goToRow(failure.line) };
    case "fontLacks":
      return { name: common("goToRow"), run: () => goToRow(failure.lines[0] ?? "") };
    case "damagedProject":
      return { name, run: () => recoverProject(failure.file) };
    case "inFragments":
    case "gameNotFound":
    case "gameChanged":
    case "patchedByOtherTool":
    case "reworked":
      return { name, run: () => perform("updateProject") };
    default:
      return undefined;
  }
}

/** Anything that a command threw, in the user's language, with the button that goes with it. */
export function ErrorText({ error, onAction, plain = false }: ErrorTextProps): ReactNode {
  const failure: Failure = isFailure(error)
    ? error
    : { code: "internal", detail: error instanceof Error ? error.message : JSON.stringify(error) };
  const button = plain ? undefined : remedy(failure);
  return (
    <>
      <span style={{ overflowWrap: "anywhere" }}>{sentence(failure)}</span>
      {failure.code === "question" && <AnswerButton question={failure.question} />}
      {button && (
        <Group mt="xs">
          <Button
            variant="light"
            size="compact-sm"
            onClick={() => {
              onAction?.();
              button.run();
            }}
          >
            {button.name}
          </Button>
        </Group>
      )}
    </>
  );
}
