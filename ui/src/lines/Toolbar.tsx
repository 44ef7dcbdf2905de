import { Button, Text, Tooltip } from "@mantine/core";
import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { common } from "../shared/strings";
import { actionLabel, useActions } from "../shell/actions";
import { shortcutLabel } from "../shell/keyboard";
import { BulkMenu } from "./bulk/BulkMenu";
import { editAfter } from "./editor/handle";
import { Elsewhere } from "./filter/Elsewhere";
import { FilterChips } from "./filter/FilterChips";
import { FilterMenu } from "./filter/FilterMenu";
import { SearchBox } from "./filter/SearchBox";
import classes from "./Lines.module.css";
import { setFilter, useLines } from "./store";
import { t } from "./strings";

/** Reviewing lists the lines that wait for it, and makes Ctrl+Enter approve. */
async function toggleReviewing(): Promise<void> {
  const reviewing = !useLines.getState().reviewing;
  useLines.setState({ reviewing });
  await editAfter(setFilter({ states: reviewing ? ["review"] : [] }, reviewing ? "top" : "stay"));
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
  useActions({ toggleReviewing });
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
        <BulkMenu />
      </div>
      <FilterChips />
      <Elsewhere />
    </>
  );
}
