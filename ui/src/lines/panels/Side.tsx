import { Badge, Tabs } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { memo, type ReactNode, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import type { Row } from "../../bindings";
import { openDialog } from "../../shared/dialogs";
import { onDemand } from "../../shared/onDemand";
import { useRead } from "../../shared/queries";
import { useActions } from "../../shell/actions";
import { Boundary } from "../../shell/Boundary";
import { useProject } from "../../shell/navigation";
import { Where } from "../../sources/Where";
import { onActive } from "../flow";
import { Sash } from "../Sash";
import { Screenshots } from "../script/Screenshots";
import { Spoken } from "../script/Spoken";
import { useLines } from "../store";
import { Comments, focusCommentField, OpenComments } from "./Comments";
import { ConflictPanel } from "./ConflictPanel";
import { Neighbours, Outdated, References, Terms } from "./Context";
import { History, SinceApproval } from "./History";
import type { PanelProps } from "./Panel";
import { SETTLE_MS } from "./Panel";
import classes from "./Panels.module.css";
import { previews } from "./previews";
import { Suggestions, takeSuggestion } from "./Suggestions";
import { t } from "./strings";

const Concordance = onDemand(() => import("./Concordance"));

const Previews = memo(function Previews({ row, text }: PanelProps): ReactNode {
  const { features } = useProject();
  return previews
    .filter(({ needs }) => features.includes(needs))
    .map(({ id, view: View }) => (
      <Boundary key={id}>
        <View row={row} text={text} />
      </Boundary>
    ));
});

const Panels = memo(function Panels({ row }: { row: Row }): ReactNode {
  const [tab, setTab] = useState<string | null>("assist");
  const open = useRead("comments", [row.id]).data?.filter((comment) => !comment.resolved) ?? [];
  useActions({
    useSuggestion: (place) => onActive((row) => takeSuggestion(row, place))(),
    concordance: () => {
      const text = getSelection()?.toString().trim() ?? "";
      return openDialog((close) => <Concordance first={text} close={close} />);
    },
    comment: () => {
      flushSync(() => setTab("comments"));
      focusCommentField();
    },
  });
  return (
    <Tabs className={classes.tabs} value={tab} onChange={setTab} keepMounted={false}>
      <Tabs.List>
        <Tabs.Tab value="assist">{t("assist")}</Tabs.Tab>
        <Tabs.Tab
          value="comments"
          rightSection={
            open.length > 0 && (
              <Badge size="sm" px={5}>
                {open.length}
              </Badge>
            )
          }
        >
          {t("comments")}
        </Tabs.Tab>
        <Tabs.Tab value="history">{t("history")}</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="assist">
        <Outdated row={row} />
        <SinceApproval row={row} />
        <OpenComments row={row} comments={open} />
        <Screenshots row={row} />
        <Terms row={row} />
        <Where row={row} />
        <References row={row} />
        <Suggestions row={row} />
        <Neighbours row={row} />
        <Spoken row={row} />
      </Tabs.Panel>
      <Tabs.Panel value="comments">
        <Comments row={row} />
      </Tabs.Panel>
      <Tabs.Panel value="history">
        <History row={row} />
      </Tabs.Panel>
    </Tabs>
  );
});

export function Side(): ReactNode {
  const active = useLines((lines) => lines.active);
  const typed = useLines((lines) => lines.text);
  const [{ row, text }] = useDebouncedValue(
    useMemo(() => ({ row: active, text: typed }), [active, typed]),
    SETTLE_MS,
  );
  const shown = row ?? active;
  return (
    <aside className={classes.side} aria-label={t("side")}>
      {shown && (
        <>
          <div className={classes.previews} data-conflicted={shown.conflicted || undefined}>
            {shown.conflicted && <ConflictPanel row={shown} />}
            <Previews row={shown} text={row ? text : typed} />
          </div>
          <Panels row={shown} />
        </>
      )}
      <Sash pane="side" />
    </aside>
  );
}
