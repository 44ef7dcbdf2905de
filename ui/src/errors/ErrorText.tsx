import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { language } from "../shared/i18n";
import { common } from "../shared/strings";
import { goToRow } from "../shell/navigation";
import { explain } from "./explain";

interface ErrorTextProps {
  error: unknown;
  onAction?: () => void;
  /** No buttons, for a dialog that is itself the remedy. */
  plain?: boolean;
}

/** Anything that a command threw, in the user's language, with the buttons that go with it. */
export function ErrorText({ error, onAction, plain = false }: ErrorTextProps): ReactNode {
  const { line, action, detail, [language()]: sentence } = explain(error);
  const buttons = [
    line !== undefined && { label: common("goToRow"), run: () => goToRow(line) },
    action && { label: action[language()], run: action.run },
  ].filter((button) => typeof button === "object");
  return (
    <>
      <span style={{ overflowWrap: "anywhere" }}>{sentence}</span>
      {detail}
      {!plain && buttons.length > 0 && (
        <Group gap="xs" mt="xs">
          {buttons.map(({ label, run }) => (
            <Button
              key={label}
              variant="light"
              size="compact-sm"
              onClick={() => {
                onAction?.();
                run();
              }}
            >
              {label}
            </Button>
          ))}
        </Group>
      )}
    </>
  );
}
