import "@fontsource-variable/inter/wght.css";
// In a layer, so that Sova's own rules win whichever style sheet loads first.
import "@mantine/core/styles.layer.css";
import "@mantine/notifications/styles.layer.css";
import "./shell/global.css";
import { createRoot } from "react-dom/client";
import { showError } from "./errors/toast";
import { installPatch } from "./players/InstallDialog";
import { App } from "./shell/App";
import { listenForInput } from "./shell/keyboard";
import { enter, mayLeave } from "./shell/session";
import { beforeClose, commands } from "./tauri";

listenForInput();
addEventListener("unhandledrejection", (event) => showError(event.reason));
beforeClose(mayLeave);

await commands.firstProject().then(enter, showError);
createRoot(document.getElementById("root") as HTMLElement).render(<App />);

const patch = await commands.firstPatch();
if (patch !== null) void installPatch(patch);
