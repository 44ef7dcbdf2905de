// The one module that talks to Tauri.
import { Channel } from "@tauri-apps/api/core";
import { type DragDropEvent, getCurrentWebview } from "@tauri-apps/api/webview";
import { getCurrentWindow } from "@tauri-apps/api/window";
import { commands as generated } from "./bindings";
import { occupy } from "./shared/presses";

export { Channel };

/** The system's file dialog takes a moment to come, in which its button could be pressed again. */
export const commands: typeof generated = { ...generated, pickPath: (...args) => occupy(generated.pickPath(...args)) };

type Stop = () => void;

function subscription(listening: Promise<Stop>): Stop {
  return () => void listening.then((stop) => stop());
}

export function onFileDrag(handle: (event: DragDropEvent) => void): Stop {
  return subscription(getCurrentWebview().onDragDropEvent((event) => handle(event.payload)));
}

/** Holds the window open until `mayClose` has answered. */
export function beforeClose(mayClose: () => Promise<boolean>): Stop {
  return subscription(
    getCurrentWindow().onCloseRequested(async (event) => {
      if (!(await mayClose())) event.preventDefault();
    }),
  );
}

/** The same as pressing the title bar's close button. */
export function requestClose(): Promise<void> {
  return getCurrentWindow().close();
}
