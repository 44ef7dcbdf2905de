import { Button, Group, Tooltip } from "@mantine/core";
import { BookSearch, CircleOff, ClipboardCopy, CodeXml, TextAlignCenter } from "lucide-react";
import { memo, type ReactNode } from "react";
import { OfferSpelling } from "../../glossary/fromEditor";
import { ActionButton } from "../../shared/IconButton";
import { actionLabel, perform, useHandlers } from "../../shell/actions";
import { shortcutLabel } from "../../shell/keyboard";
import { useLines } from "../store";
import { t } from "../strings";
import classes from "./Editor.module.css";

export const Tools = memo(function Tools({ empty }: { empty: boolean }): ReactNode {
  return (
    <Group gap={2} wrap="nowrap">
      <ActionButton action="copySource" icon={ClipboardCopy} />
      <ActionButton action="insertTag" icon={CodeXml} />
      <ActionButton className={classes.rare} action="balance" icon={TextAlignCenter} />
      <ActionButton className={classes.rare} action="concordance" icon={BookSearch} />
      <ActionButton className={classes.rare} action="keepEmpty" icon={CircleOff} pressed={empty} />
      <OfferSpelling />
    </Group>
  );
});

/** The buttons that end the work on a line. With `both`, the reviewer's are there beside the translator's. */
export const Verdicts = memo(function Verdicts({ both }: { both: boolean }): ReactNode {
  const reviewing = useLines((lines) => lines.reviewing);
  const done = useLines(({ active, text }) => active?.signedOff === true && text === active.translation);
  const translated = useHandlers((handlers) => handlers.sendBack !== undefined);
  return (
    <Group gap={6} wrap="nowrap" flex="none">
      {(reviewing || both) && (
        <Tooltip label={`${actionLabel("sendBack")} · ${shortcutLabel("sendBack")}`}>
          <Button variant="default" px={10} disabled={!translated} onClick={() => perform("sendBack")}>
            {t("sendBack")}
          </Button>
        </Tooltip>
      )}
      {both && !reviewing && (
        <Tooltip label={`${actionLabel("approveLine")} · ${shortcutLabel("approveLine")}`}>
          <Button variant="default" px={10} disabled={!translated || done} onClick={() => perform("approveLine")}>
            {t("approve")}
          </Button>
        </Tooltip>
      )}
      <Button variant="light" px={10} onClick={() => perform("finishLine")}>
        {t(!translated || done ? "skip" : reviewing ? "approve" : "toReview")}
        <kbd className={classes.wide}>{shortcutLabel("finishLine")}</kbd>
      </Button>
    </Group>
  );
});
