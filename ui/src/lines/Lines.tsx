import { Button } from "@mantine/core";
import { ListChecks, SearchX } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect } from "react";
import type { Query } from "../bindings";
import { setTextSize, TEXT_SIZES, usePreferences } from "../shared/preferences";
import { useChanges } from "../shared/queries";
import { Empty, Failed, Loading } from "../shared/States";
import { useActions } from "../shell/actions";
import { useNavigation } from "../shell/navigation";
import { SelectionBar } from "./bulk/SelectionBar";
import { EditorPane } from "./editor/EditorPane";
import { editAfter } from "./editor/handle";
import { Files } from "./Files";
import { toggleReviewing } from "./flow";
import { Grid } from "./Grid";
import classes from "./Lines.module.css";
import { Side } from "./panels/Side";
import { resume } from "./place";
import { Reading } from "./reading/Reading";
import { ScreenshotIntake } from "./script/Screenshots";
import { useScriptActions } from "./script/useScriptActions";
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
  void (resume() ?? reloadView());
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

function asksOnlyForReview({ states, file, scene, ...rest }: Query): boolean {
  return states?.join() === "review" && !Object.values(rest).some(Boolean);
}

function List({ reading }: { reading: boolean }): ReactNode {
  const view = useLines((lines) => lines.view);
  const failure = useLines((lines) => lines.failure);
  const reviewed = useLines(({ reviewing, filter }) => reviewing && asksOnlyForReview(filter));
  if (failure !== null) return <Failed error={failure} retry={reloadView} />;
  if (view === null) return <Loading />;
  if (view.length > 0) return reading ? <Reading view={view} /> : <Grid view={view} />;
  if (reviewed) {
    return (
      <Empty icon={ListChecks} title={t("nothingToReview")}>
        <Button variant="default" onClick={toggleReviewing}>
          {t("stopReviewing")}
        </Button>
      </Empty>
    );
  }
  return (
    <Empty icon={SearchX} title={t("noLines")} hint={t("noLinesHint")}>
      <Button variant="default" onClick={() => replaceFilter({})}>
        {t("showAll")}
      </Button>
    </Empty>
  );
}

/** On its own, so that dragging a pane's edge draws nothing but this again. */
function Layout({ children }: { children: ReactNode }): ReactNode {
  const { textSize, panes } = usePreferences();
  useActions({
    largerText: () => setTextSize(textSize + 1),
    smallerText: () => setTextSize(textSize - 1),
    usualText: () => setTextSize(TEXT_SIZES.usual),
  });
  const sizes = Object.entries({ ...panes, text: textSize }).map(([name, size]) => [
    `--sova-${name}`,
    size && `${size}px`,
  ]);
  return (
    <div className={classes.lines} style={Object.fromEntries(sizes) as CSSProperties}>
      {children}
    </div>
  );
}

function ScriptActions(): ReactNode {
  useScriptActions();
  return <ScreenshotIntake />;
}

export function Lines(): ReactNode {
  const reading = usePreferences((preferences) => preferences.reading);
  useEffect(follow, []);
  return (
    <Layout>
      <Files />
      <div className={classes.middle}>
        <Toolbar />
        <div className={classes.list}>
          <List reading={reading} />
          <SelectionBar />
        </div>
        {!reading && <EditorPane />}
      </div>
      <Side />
      <ScriptActions />
    </Layout>
  );
}
