// The real program under WebKitWebDriver, on a screen of its own. It serves for what Chromium cannot show, and for
// the benchmark.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { Builder, type WebDriver, type WebElement } from "selenium-webdriver";
import { eventually } from "../eventually";
import { TARGET_FINDER } from "../names";
import { ROOT, Scratch } from "../scratch";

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

export class NativeWindow {
  constructor(readonly driver: WebDriver) {}

  find(css: string): Promise<WebElement> {
    return eventually(css, () => this.driver.findElement({ css }));
  }

  async click(name: string): Promise<void> {
    await eventually(`a click on "${name}"`, async () => {
      const target = await this.driver.executeScript<WebElement | null>(`return ${TARGET_FINDER}(arguments[0])`, name);
      await target?.click();
      return target;
    });
  }

  /** Types into whatever has the focus. */
  type(text: string): Promise<void> {
    return this.driver.actions().sendKeys(text).perform();
  }

  /** Waits until the text is in the first match. */
  async sees(text: string, css = "body"): Promise<void> {
    const script = "return document.querySelector(arguments[0]).innerText.includes(arguments[1])";
    await eventually(`"${text}" in ${css}`, () => this.driver.executeScript(script, css, text));
  }

  /** Waits until the window has closed. */
  async closed(): Promise<void> {
    await eventually("the window to close", () =>
      this.driver.getTitle().then(
        () => false,
        () => true,
      ),
    );
    // The driver takes one session at a time.
    await this.driver.quit().catch(() => undefined);
  }
}

export class NativeDesk extends Scratch {
  /** Starts the screen and the driver, and returns a function that opens the window under them. */
  async prepare(): Promise<(project?: string) => Promise<NativeWindow>> {
    const gtk = join(this.folder, ".config/gtk-3.0");
    mkdirSync(gtk, { recursive: true });
    writeFileSync(join(gtk, "settings.ini"), "[Settings]\ngtk-enable-animations=false\n");

    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.cleanUps.push(() => stop(screen));
    Object.assign(this.env, {
      DISPLAY: `:${String(await once(screen.stdout, "data")).trim()}`,
      // Shared, so that shaders and font lists are not worked out again for every test.
      XDG_CACHE_HOME: join(ROOT, "target/window-cache"),
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      // A web process that is still exiting would write this cache into a folder that is being removed.
      MESA_SHADER_CACHE_DISABLE: "true",
      // Xvfb has no graphics card, and WebKit's compositor would spend each frame emulating one.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      TAURI_WEBVIEW_AUTOMATION: "true",
    });

    const port = await freePort();
    const server = spawn("WebKitWebDriver", [`--port=${port}`], { env: this.env, stdio: "ignore" });
    this.cleanUps.push(() => stop(server));
    const address = `http://127.0.0.1:${port}`;
    await eventually("WebKitWebDriver to listen", () => fetch(`${address}/status`));

    return async (project) => {
      const options = { binary: this.binary("sova-app"), args: project === undefined ? [] : [project] };
      const capabilities = { browserName: "wry", "webkitgtk:browserOptions": options };
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      // A test may have closed the window already.
      this.cleanUps.push(() => driver.quit().catch(() => undefined));
      return new NativeWindow(driver);
    };
  }

  /** Opens the window on a project, or on Home. */
  async open(project?: string): Promise<NativeWindow> {
    const window = await (await this.prepare())(project);
    await window.find("main");
    return window;
  }

  private xdotool(...args: string[]): string {
    return execFileSync("xdotool", args, { env: this.env, encoding: "utf8" });
  }

  /** Builds one of the C programs in this folder. */
  private helper(name: "close" | "drag"): string {
    const program = join(this.folder, name);
    const build = 'test -e "$1" || cc -o "$1" "$2" $(pkg-config --cflags --libs gtk+-3.0 x11)';
    execFileSync("sh", ["-c", build, "sh", program, join(import.meta.dirname, `${name}.c`)]);
    return program;
  }

  /** Gives a function that presses the open window's close button at once. */
  closeButton(): () => void {
    const [program, window] = [this.helper("close"), this.xdotool("search", "--onlyvisible", "--name", "^Sova$")];
    return () => void execFileSync(program, [window], { env: this.env });
  }

  /** Drags a file from another program until `hovering` has ended, and drops it on the window. */
  async drop(path: string, hovering: () => Promise<unknown>): Promise<void> {
    const source = spawn(this.helper("drag"), [path], { env: this.env, stdio: "ignore" });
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
}
