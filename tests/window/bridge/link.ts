// Joins a page in Chromium to the real commands, and plays the system's part: file dialogs, drags and closing.
// No port is opened: Playwright answers the page's requests, and the commands are reached through pipes.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import config from "../../../tauri.conf.json";
import { eventually } from "../eventually";
import { ROOT } from "../scratch";
import { type Answer, Backend } from "./backend";

declare global {
  interface Window {
    callBridge(command: string, json: string): Promise<Answer>;
    reportFault(fault: string): void;
    bridged: {
      /** Says whether anything listens. */
      emit(event: string, payload: unknown): boolean;
      deliver(channel: number, json: string): void;
    };
  }
}

export interface Call {
  command: string;
  args: Record<string, unknown>;
}

/** Where WebView2 finds the interface. */
const ORIGIN = "http://tauri.localhost";
const POLICY = Object.entries(config.app.security.csp)
  .map((directive) => directive.join(" "))
  .join("; ");
const NOTHING: Answer = { ok: true, body: "null" };

export class Link {
  /** Everything that the page has asked for. */
  readonly calls: Call[] = [];
  /** Uncaught exceptions, breaches of the security policy, and the commands' process ending by itself. */
  readonly faults: string[] = [];
  private readonly backend: Backend;
  private readonly held = new Map<string, Promise<void>>();
  private readonly fileDialogs: { args: Call["args"]; answer: (answer: Answer) => void }[] = [];
  private ending = false;

  constructor(
    private readonly page: Page,
    program: string,
    args: string[],
    env: NodeJS.ProcessEnv,
  ) {
    this.backend = new Backend(program, args, env, (channel, json) => {
      const delivery = page.evaluate((it) => window.bridged.deliver(it.channel, it.json), { channel, json });
      // A page that has gone away needs no progress.
      delivery.catch(() => undefined);
    });
    void this.backend.ended.then((how) => this.ending || this.faults.push(`The commands' process ended with ${how}`));
  }

  async load(): Promise<void> {
    await this.page.exposeFunction("callBridge", (command: string, json: string) => this.answer(command, json));
    await this.page.exposeFunction("reportFault", (fault: string) => void this.faults.push(fault));
    await this.page.addInitScript({ path: join(import.meta.dirname, "page.js") });
    await this.page.route(`${ORIGIN}/**`, (route) => {
      const path = join(ROOT, config.build.frontendDist, new URL(route.request().url()).pathname);
      return route.fulfill(
        existsSync(path) ? { path, headers: { "Content-Security-Policy": POLICY } } : { status: 404 },
      );
    });
    const response = await this.page.goto(`${ORIGIN}/index.html`);
    if (!response?.ok()) throw new Error("The interface is not built: run `npm run build:ui`");
  }

  private async answer(command: string, json: string): Promise<Answer> {
    const args = JSON.parse(json);
    this.calls.push({ command, args });
    await this.held.get(command);
    if (command === "pick_path") return new Promise((answer) => this.fileDialogs.push({ args, answer }));
    if (command === "plugin:window|close") await this.requestClose();
    else if (command === "plugin:window|destroy") await this.end("exit");
    else return this.backend.call(command, json);
    return NOTHING;
  }

  private async emit(event: string, payload: unknown): Promise<void> {
    await eventually(`the page to listen for ${event}`, () =>
      this.page.evaluate((it) => window.bridged.emit(it.event, it.payload), { event, payload }),
    );
  }

  /** Waits for a file dialog, picks the path or cancels, and gives what the dialog was asked to show. */
  async pick(path: string | null): Promise<Call["args"]> {
    const { args, answer } = await eventually("a file dialog", () => this.fileDialogs.shift());
    answer({ ok: true, body: JSON.stringify(path) });
    return args;
  }

  /** Holds a file over the window until `hovering` has ended, and drops it. */
  async drop(path: string, hovering?: () => Promise<unknown>): Promise<void> {
    const drag = { paths: [path], position: { x: 600, y: 400 } };
    await this.emit("tauri://drag-enter", drag);
    await hovering?.();
    await this.emit("tauri://drag-drop", drag);
  }

  /** The title bar's close button. */
  requestClose(): Promise<void> {
    return this.emit("tauri://close-requested", null);
  }

  /** Keeps calls of a command such as "save_text" waiting, as a slow disk does, until the result is called. */
  hold(command: string): () => void {
    let release: () => void;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.held.set(command, released);
    return () => release();
  }

  /** Ends the commands' process and the page. Killing gives neither any warning. */
  async end(how: "exit" | "kill"): Promise<void> {
    this.ending = true;
    await this.backend[how]();
    await this.page.close();
  }
}
