import { Button, Text, Tooltip } from "@mantine/core";
import { BookOpenText, ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { ActionButton } from "../shared/IconButton";
import { usePreferences } from "../shared/preferences";
import { common } from "../shared/strings";
import { actionLabel, useActions } from "../shell/actions";
import { shortcutLabel } from "../shell/keyboard";
import { BulkMenu } from "./bulk/BulkMenu";
import { editAfter } from "./editor/handle";
import { Elsewhere } from "./filter/Elsewhere";
import { FilterChips } from "./filter/FilterChips";
import { FilterMenu } from "./filter/FilterMenu";
import { SearchBox } from "./filter/SearchBox";
import { toggleReviewing } from "./flow";
import classes from "./Lines.module.css";
import { useLines } from "./store";
import { t } from "./strings";

function toggleReading(): Promise<void> {
  flushSync(() => usePreferences.setState(({ reading }) => ({ reading: !reading })));
  return editAfter(Promise.resolve());
}

/** On its own, so that a search's result does not draw the menus beside it again. */
function Count(): ReactNode {
  const count = useLines((lines) => lines.view?.length);
  return (
    <Text size="xs" c="dimmed" role="status" flex="none" miw={64} px={4} ta="right" data-count={count}>
      {count !== undefined && common("lines", { count })}
    </Text>
  );
}

export function Toolbar(): ReactNode {
  const reviewing = useLines((lines) => lines.reviewing);
  const reading = usePreferences((preferences) => preferences.reading);
  useActions({ toggleReviewing, toggleReading });
  return (
    <>
      <div className={classes.bar}>
        <SearchBox />
        <Count />
        <FilterMenu />
        <Tooltip label={`${actionLabel("toggleReviewing")} · ${shortcutLabel("toggleReviewing")}`}>
          <Button
            variant={reviewing ? "light" : "default"}
            flex="none"
            px={10}
            aria-pressed={reviewing}
            leftSection={<ListChecks size={14} />}
            onClick={toggleReviewing}
          >
            {t("review")}
          </Button>
        </Tooltip>
        <ActionButton
          action="toggleReading"
          icon={BookOpenText}
          size={30}
          pressed={reading}
          variant={reading ? "light" : "default"}
        />
        <BulkMenu />
      </div>
      <FilterChips />
      <Elsewhere />
    </>
  );
}
