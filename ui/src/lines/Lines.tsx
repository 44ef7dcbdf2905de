import { Button } from "@mantine/core";
import { SearchX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useChanges } from "../shared/queries";
import { Empty, Failed, Loading } from "../shared/States";
import { useNavigation } from "../shell/navigation";
import { SelectionBar } from "./bulk/SelectionBar";
import { EditorPane } from "./editor/EditorPane";
import { editAfter } from "./editor/handle";
import { Files } from "./Files";
import { Grid } from "./Grid";
import classes from "./Lines.module.css";
import { Side } from "./panels/Side";
import { reloadRows, reloadView, replaceFilter, showLine, takeNewer, useLines } from "./store";
import { t } from "./strings";
import { Toolbar } from "./Toolbar";

/** Carries out `goToRow` and `goToLines`. */
function takeRequest(): void {
  const { request } = useNavigation.getState();
  if (request === null) return;
  useNavigation.setState({ request: null });
  void editAfter("row" in request ? showLine(request.row) : replaceFilter(request.filter, "top"));
}

function follow(): () => void {
  void reloadView();
  takeRequest();
  const stops = [
    useNavigation.subscribe(takeRequest),
    useChanges.subscribe((now, before) => (now.broad === before.broad ? reloadRows() : reloadView())),
  ];
  return () => {
    for (const stop of stops) stop();
    takeNewer();
  };
}

function List(): ReactNode {
  const view = useLines((lines) => lines.view);
  const failure = useLines((lines) => lines.failure);
  if (failure !== null) return <Failed error={failure} retry={reloadView} />;
  if (view === null) return <Loading />;
  if (view.length > 0) return <Grid view={view} />;
  return (
    <Empty icon={SearchX} title={t("noLines")} hint={t("noLinesHint")}>
      <Button variant="default" onClick={() => replaceFilter({})}>
        {t("showAll")}
      </Button>
    </Empty>
  );
}

export function Lines(): ReactNode {
  useEffect(follow, []);
  return (
    <div className={classes.lines}>
      <Files />
      <div className={classes.middle}>
        <Toolbar />
        <div className={classes.list}>
          <List />
          <SelectionBar />
        </div>
        <EditorPane />
      </div>
      <Side />
    </div>
  );
}
