// Starts the built app under WebKitWebDriver. Each desk has its own screen, port and home folder, so that
// several can run at once and none touches the user's settings.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Builder } from "selenium-webdriver";
import { App, eventually } from "./app";

export type SampleGame = "missing" | "goodlife";

const root = resolve(import.meta.dirname, "../..");

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function stop(process: ChildProcess): Promise<void> {
  if (process.exitCode === null && process.kill()) await once(process, "exit");
}

export class Desk {
  /** A scratch folder, which is also the app's home folder. */
  readonly folder = mkdtempSync(join(tmpdir(), "sova-window-"));
  private readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    HOME: this.folder,
    XDG_CONFIG_HOME: join(this.folder, ".config"),
    XDG_DATA_HOME: join(this.folder, ".local/share"),
    // Shared, so that shaders and font lists are not worked out again for every test.
    XDG_CACHE_HOME: join(root, "target/window-cache"),
    PATH: `${join(this.folder, "bin")}:${process.env.PATH}`,
    LANGUAGE: "en",
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    // A web process that is still exiting would write this cache into a folder that is being removed.
    MESA_SHADER_CACHE_DISABLE: "true",
    // Xvfb has no graphics card, and WebKit's compositor would spend each frame emulating one.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    TAURI_WEBVIEW_AUTOMATION: "true",
  };
  private readonly cleanUps: (() => Promise<unknown>)[] = [];

  constructor(private readonly profile: "debug" | "release" = "debug") {
    const gtk = join(this.folder, ".config/gtk-3.0");
    mkdirSync(gtk, { recursive: true });
    writeFileSync(join(gtk, "settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  }

  private binary(name: string): string {
    return resolve(root, process.env.CARGO_TARGET_DIR ?? "target", this.profile, name);
  }

  /** Runs the `sova` command and returns what it prints. Throws if it fails. */
  sova(...args: string[]): string {
    return execFileSync(this.binary("sova"), args, { env: this.env, encoding: "utf8", stdio: "pipe" });
  }

  /** Makes a sample game and a Ukrainian project for it. */
  sample(name: SampleGame): { game: string; project: string } {
    const game = join(this.folder, `${name}-game`);
    const project = join(this.folder, `${name}-uk`);
    this.sova("sample", name, game);
    this.sova("init", project, "--game", game, "--lang", "uk");
    return { game, project };
  }

  /** Starts the screen and the driver, and returns a function that starts a program under them. */
  private async serve(): Promise<(capabilities: Record<string, unknown>) => Promise<App>> {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.cleanUps.push(() => stop(screen));
    const display = `:${String(await once(screen.stdout, "data")).trim()}`;

    const port = await freePort();
    this.env.DISPLAY = display;
    const server = spawn("WebKitWebDriver", [`--port=${port}`], { env: this.env, stdio: "ignore" });
    this.cleanUps.push(() => stop(server));
    const address = `http://127.0.0.1:${port}`;
    await eventually("WebKitWebDriver to listen", () => fetch(`${address}/status`));

    return async (capabilities) => {
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      // A test may have closed the window already.
      this.cleanUps.push(() => driver.quit().catch(() => undefined));
      return new App(driver, display, join(root, "screenshots"));
    };
  }

  /** Does everything but open the window, and returns a function that does. */
  async prepare(): Promise<(project?: string) => Promise<App>> {
    const start = await this.serve();
    return (project) => {
      const options = { binary: this.binary("sova-app"), args: project === undefined ? [] : [project] };
      return start({ browserName: "wry", "webkitgtk:browserOptions": options });
    };
  }

  /** Opens a file in the browser that comes with WebKitGTK. */
  async browse(file: string): Promise<App> {
    const browser = await (await this.serve())({ browserName: "MiniBrowser" });
    await browser.driver.get(pathToFileURL(file).href);
    return browser;
  }

  /** Opens the window on a project, or on Home. */
  async open(project?: string): Promise<App> {
    const app = await (await this.prepare())(project);
    await app.find("main");
    return app;
  }

  private xdotool(...args: string[]): string {
    return execFileSync("xdotool", args, { env: this.env, encoding: "utf8" });
  }

  /** Puts a shell script ahead of the system's program of this name. */
  standIn(program: string, script: string): void {
    mkdirSync(join(this.folder, "bin"), { recursive: true });
    writeFileSync(join(this.folder, "bin", program), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }

  /** Drags a file from another program until `hovering` has ended, and drops it on the window. */
  async drop(path: string, hovering: () => Promise<unknown>): Promise<void> {
    const program = join(this.folder, "drag");
    const build = 'test -e "$1" || cc -o "$1" "$2" $(pkg-config --cflags --libs gtk+-3.0)';
    execFileSync("sh", ["-c", build, "sh", program, join(import.meta.dirname, "drag.c")]);
    const source = spawn(program, [path], { env: this.env, stdio: "ignore" });
    this.cleanUps.push(() => stop(source));
    const window = await eventually("the file to drag", () =>
      this.xdotool("search", "--all", "--onlyvisible", "--pid", `${source.pid}`, "--name", "Dragged file").trim(),
    );
    this.xdotool("mousemove", "--window", window, "10", "10", "mousedown", "1");
    // The two programs agree on a drop over several moves of the pointer.
    let step = 0;
    const moving = setInterval(() => this.xdotool("mousemove", `${600 + (step++ % 20)}`, "650"), 100);
    await hovering().finally(() => clearInterval(moving));
    this.xdotool("mouseup", "1");
  }

  /** Answers the system's Save dialog, which WebDriver cannot see. */
  async saveAs(title: string, path: string): Promise<void> {
    // The dialog can be listed before it takes the focus or keys.
    await eventually(`the ${title} dialog`, () =>
      this.xdotool("search", "--onlyvisible", "--name", `^${title}$`, "windowfocus", "--sync", "getwindowfocus"),
    );
    this.xdotool("sleep", "1", "key", "ctrl+a", "type", path);
    this.xdotool("key", "Return");
  }

  /** Ends every process that this desk started and removes its folder. */
  async clear(): Promise<void> {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
