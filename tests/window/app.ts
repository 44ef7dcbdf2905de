// Sova's window: the built interface in Chromium, with the real commands behind it.
import type { Page } from "playwright-core";
import type { Link } from "./bridge/link";
import { eventually } from "./eventually";
import type { Keyboard } from "./keyboard";
import { View } from "./view";

export interface Look {
  theme: "light" | "dark";
  language: "en" | "uk";
}

export class App extends View {
  constructor(
    page: Page,
    keyboard: Keyboard,
    /** File dialogs, drops, the close button, and the calls that the page makes. */
    readonly system: Link,
  ) {
    super(page, keyboard);
  }

  /** Waits until the window has closed. */
  async closed(): Promise<void> {
    await eventually("the window to close", () => this.page.isClosed());
  }

  /** Ends the app with no warning, as the task manager does. */
  crash(): Promise<void> {
    return this.system.end("kill");
  }

  /** A change of language mounts the screen afresh, which closes its dialogs. */
  async look(look: Look): Promise<void> {
    await this.page.evaluate((state) => {
      localStorage.preferences = JSON.stringify({ state, version: 0 });
      dispatchEvent(new StorageEvent("storage"));
    }, look);
    await this.find(`html[lang=${look.language}][data-mantine-color-scheme=${look.theme}] main`);
  }

  /** Takes the screen in both themes and both languages, and leaves it light and English. */
  async screenshotEveryLook(name: string): Promise<void> {
    for (const language of ["uk", "en"] as const) {
      for (const theme of ["dark", "light"] as const) {
        await this.look({ theme, language });
        await this.screenshot(`${name}.${language}.${theme}`);
      }
    }
  }
}
