import { MantineProvider } from "@mantine/core";
import { useColorScheme } from "@mantine/hooks";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { Home } from "../home/Home";
import { focusEditor } from "../lines/editor/handle";
import { Dialogs, openDialog } from "../shared/dialogs";
import { onDemand } from "../shared/onDemand";
import { usePreferences } from "../shared/preferences";
import { queryClient } from "../shared/queries";
import { TaskDialog } from "../shared/tasks";
import { requestClose } from "../tauri";
import { useActions } from "./actions";
import { useNavigation } from "./navigation";
import { Palette } from "./Palette";
import { ProjectShell } from "./ProjectShell";
import { ShortcutSheet } from "./ShortcutSheet";
import { colours, makeTheme } from "./theme";

const Settings = onDemand(() => import("./Settings"));

async function openSettings(): Promise<void> {
  const opener = document.activeElement;
  await openDialog((close) => <Settings close={close} />);
  // Another language has drawn the window afresh.
  if (!opener?.isConnected) focusEditor();
}

function Window(): ReactNode {
  const project = useNavigation((navigation) => navigation.project);
  useActions({
    palette: () => openDialog((close) => <Palette close={close} />),
    settings: openSettings,
    shortcuts: () => openDialog((close) => <ShortcutSheet close={close} />),
    quit: requestClose,
  });
  return (
    <>
      {project === null ? <Home /> : <ProjectShell key={project.folder} project={project} />}
      <Dialogs />
      <TaskDialog />
      <Notifications position="bottom-right" containerWidth={290} notificationMaxHeight={400} />
    </>
  );
}

export function App(): ReactNode {
  const language = usePreferences((preferences) => preferences.language);
  const theme = usePreferences((preferences) => preferences.theme);
  const system = useColorScheme(undefined, { getInitialValueInEffect: false });
  const mantineTheme = useMemo(() => makeTheme(language), [language]);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <QueryClientProvider client={queryClient}>
      <MantineProvider
        theme={mantineTheme}
        cssVariablesResolver={colours}
        forceColorScheme={theme === "auto" ? system : theme}
      >
        <Window key={language} />
      </MantineProvider>
    </QueryClientProvider>
  );
}
