// A user's computer, on which the window opens in Chromium. Windows of one desk share their settings.
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContext, Page } from "playwright-core";
import config from "../../tauri.conf.json";
import { App } from "./app";
import { Link } from "./bridge/link";
import { launchChromium } from "./chromium";
import { PATIENCE_MS } from "./eventually";
import { Keyboard } from "./keyboard";
import { Scratch } from "./scratch";
import { View } from "./view";

export class Desk extends Scratch {
  /** Every window that was opened, closed ones too. */
  readonly windows: App[] = [];

  private constructor(private readonly context: BrowserContext) {
    super();
    this.cleanUps.push(() => context.close());
  }

  /** Starts a Chromium of its own unless it is given one. */
  static async start(shared?: Browser): Promise<Desk> {
    const browser = shared ?? (await launchChromium());
    const { width = 0, height = 0 } = config.app.windows[0] ?? {};
    const context = await browser.newContext({ viewport: { width, height }, locale: "en-US", reducedMotion: "reduce" });
    context.setDefaultTimeout(PATIENCE_MS);
    const desk = new Desk(context);
    if (shared === undefined) desk.cleanUps.unshift(() => browser.close());
    return desk;
  }

  private async newPage(): Promise<[Page, Keyboard]> {
    const page = await this.context.newPage();
    return [page, new Keyboard(await this.context.newCDPSession(page))];
  }

  /** Opens the window on a project or a patch, or on Home. */
  async open(...path: [string] | []): Promise<App> {
    const [page, keyboard] = await this.newPage();
    const link = new Link(page, this.binary("examples/bridge"), path, this.env);
    this.cleanUps.push(() => link.end("kill"));
    const app = new App(page, keyboard, link);
    this.windows.push(app);
    await link.load();
    await app.find("main");
    return app;
  }

  /** Opens a file in the browser. */
  async browse(file: string): Promise<View> {
    const view = new View(...(await this.newPage()));
    await view.page.goto(pathToFileURL(file).href);
    return view;
  }
}
