import { Keyboard, Settings } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { ProjectInfo } from "../bindings";
import { Blocked } from "../install/Blocked";
import { ActionButton } from "../shared/IconButton";
import { language } from "../shared/i18n";
import { refresh, useRead } from "../shared/queries";
import { flush, writingAs } from "../shared/saving";
import { commands } from "../tauri";
import { Boundary } from "./Boundary";
import { goTo, useNavigation } from "./navigation";
import classes from "./Shell.module.css";
import { screensOf } from "./screens";
import { t } from "./strings";
import { TopBar } from "./TopBar";

/** The command line may have changed the project while the window was in the background. */
async function catchUp(): Promise<void> {
  if (await commands.catchUp()) await writingAs("own", async () => refresh());
}

/** An undo, a merge or the command line can change the project's language. */
function useCurrentLanguage(): void {
  const language = useRead("projectLanguage", [], { steady: true }).data;
  useEffect(() => {
    const { project } = useNavigation.getState();
    if (project && language && language !== project.language) {
      useNavigation.setState({ project: { ...project, language } });
    }
  }, [language]);
}

export function ProjectShell({ project }: { project: ProjectInfo }): ReactNode {
  const current = useNavigation((navigation) => navigation.screen);
  const screens = screensOf(project);
  const tabs = screens.filter(({ unlisted }) => !unlisted);
  const View = screens.find(({ id }) => id === current)?.view;
  useCurrentLanguage();
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("focus", catchUp, { signal: listening.signal });
    addEventListener("blur", flush, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div className={classes.shell}>
      <TopBar project={project} />
      <nav className={classes.side} aria-label={t("screens")}>
        {tabs.map(({ id, icon: Icon, [language()]: name }) => (
          <button
            key={id}
            type="button"
            className={classes.tab}
            aria-current={id === current && "page"}
            onClick={() => goTo(id)}
          >
            <Icon size={18} />
            {name}
          </button>
        ))}
        <div className={classes.tools}>
          <ActionButton action="shortcuts" icon={Keyboard} />
          <ActionButton action="settings" icon={Settings} />
        </div>
      </nav>
      <main className={classes.main}>
        <Blocked />
        <Boundary key={current}>{View && <View />}</Boundary>
      </main>
    </div>
  );
}
