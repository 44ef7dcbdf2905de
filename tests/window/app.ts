// The open window, as a user meets it: controls are found by their names, and every look-up waits.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Key, type WebDriver, type WebElement } from "selenium-webdriver";

export interface Look {
  theme: "light" | "dark";
  language: "en" | "uk";
}

const PATIENCE_MS = 60_000;
const CONTROLS = `button, a, input, textarea, select, label, summary, [role=textbox], [role=tab], [role=menuitem],
  [role=option], [role=radio], [role=slider], [role=grid], [role=row]`;
const KEYS: Record<string, string> = {
  Ctrl: Key.CONTROL,
  Alt: Key.ALT,
  Shift: Key.SHIFT,
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  Tab: Key.TAB,
  Space: Key.SPACE,
  Backspace: Key.BACK_SPACE,
  Delete: Key.DELETE,
  Up: Key.ARROW_UP,
  Down: Key.ARROW_DOWN,
  Left: Key.ARROW_LEFT,
  Right: Key.ARROW_RIGHT,
  Home: Key.HOME,
  End: Key.END,
  F1: Key.F1,
  F6: Key.F6,
};

// Scripts for the page are strings, so that no compiler adds helpers to them.
const NAME_OF = `
  const nameOf = (element) => (
    element.getAttribute("aria-label") ??
    document.getElementById(element.getAttribute("aria-labelledby"))?.innerText ??
    element.labels?.[0]?.innerText ??
    element.innerText
  ).replace(/\\s+/g, " ").trim();
  const shown = (element) => element.getClientRects().length > 0;`;
const FIND_CONTROL = `${NAME_OF}
  const [controls, name] = arguments;
  const modal = [...document.querySelectorAll("[aria-modal=true]")].at(-1);
  const all = [...document.querySelectorAll(controls)].filter((element) => shown(element) && !element.disabled);
  const named = all.filter((element) => nameOf(element) === name);
  const found = named.length > 0 ? named : all.filter((element) => nameOf(element).startsWith(name));
  return (modal && found.find((element) => modal.contains(element))) ?? found[0] ?? null;`;
const UNNAMED_CONTROLS = `${NAME_OF}
  return [...document.querySelectorAll(arguments[0])]
    .filter((element) => shown(element) && !element.matches("label") && !element.closest("[aria-hidden=true]"))
    .filter((element) => nameOf(element) === "")
    .map((element) => element.outerHTML.slice(0, 200));`;

/** Tries until `attempt` gives something truthy without throwing. */
export async function eventually<T>(what: string, attempt: () => Promise<T> | T): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let cause: unknown; ; await sleep(100)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause });
  }
}

export class App {
  constructor(
    readonly driver: WebDriver,
    private readonly display: string,
    private readonly screenshots: string,
  ) {}

  find(css: string): Promise<WebElement> {
    return eventually(css, () => this.driver.findElement({ css }));
  }

  private lookUp(name: string): Promise<WebElement | null> {
    return this.driver.executeScript(FIND_CONTROL, CONTROLS, name);
  }

  /** The enabled control with this accessible name, or else the first whose name starts with it. */
  control(name: string): Promise<WebElement> {
    return eventually(`a control named "${name}"`, () => this.lookUp(name));
  }

  async click(name: string): Promise<void> {
    await eventually(`a click on "${name}"`, async () => {
      const control = await this.lookUp(name);
      // A switch, a radio button or a segment hides its input behind a label.
      const label = await this.driver.executeScript<WebElement | null>("return arguments[0].labels?.[0]", control);
      await (label ?? control)?.click();
      return control;
    });
  }

  /** Replaces the text of the field with this name. */
  async fill(name: string, text: string): Promise<void> {
    const field = await eventually(`a field named "${name}"`, () =>
      this.driver.executeScript<WebElement | null>(FIND_CONTROL, "input, textarea, [role=textbox]", name),
    );
    await this.driver.executeScript("arguments[0].focus()", field);
    await this.press("Ctrl+a", "Backspace");
    await this.type(text);
  }

  /** Types into whatever has the focus. */
  async type(text: string): Promise<void> {
    if (text !== "") await this.driver.actions().sendKeys(text).perform();
  }

  /** Presses chords such as "Ctrl+Enter", "Alt+Down" or "Ctrl+d" in turn. */
  async press(...chords: string[]): Promise<void> {
    for (const chord of chords) {
      const keys = chord.split("+").map((key) => KEYS[key] ?? key);
      const actions = this.driver.actions();
      for (const key of keys) actions.keyDown(key);
      for (const key of keys.reverse()) actions.keyUp(key);
      await actions.perform();
    }
  }

  /** Asks the window to close, as its close button does, and waits until it has. */
  async quit(): Promise<void> {
    // The window may be gone before the keys are released.
    await this.press("Ctrl+q").catch(() => undefined);
    await eventually("the window to close", () =>
      this.driver.getTitle().then(
        () => false,
        () => true,
      ),
    );
  }

  /** The visible text of every match, a line apart. */
  text(css = "body"): Promise<string> {
    const script = `return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText.trim()).join("\\n")`;
    return this.driver.executeScript(script, css);
  }

  /** Waits until the text is on screen. */
  async sees(text: string, css = "body"): Promise<void> {
    await eventually(`"${text}" in ${css}`, async () => {
      const shown = await this.text(css);
      if (!shown.includes(text)) throw new Error(`It shows: ${shown}`);
      return true;
    });
  }

  /** The markup of controls that a screen reader could not name. */
  unnamedControls(): Promise<string[]> {
    return this.driver.executeScript(UNNAMED_CONTROLS, CONTROLS);
  }

  /** A change of language mounts the screen afresh, which closes its dialogs. */
  async look(look: Look): Promise<void> {
    const script = `localStorage.preferences = JSON.stringify({ state: arguments[0], version: 0 });
      dispatchEvent(new StorageEvent("storage"))`;
    await this.driver.executeScript(script, look);
    await this.find(`html[lang=${look.language}][data-mantine-color-scheme=${look.theme}] main`);
  }

  /** Writes screenshots/NAME.png once nothing is loading or moving. */
  async screenshot(name: string): Promise<void> {
    const settled = `return !document.querySelector("[aria-busy=true]") && document.fonts.status === "loaded"`;
    await sleep(300);
    await eventually("loading to end", () => this.driver.executeScript(settled));
    // From the screen itself: WebDriver's own screenshot can wait for ever for a repaint.
    const grab = (): Buffer => execFileSync("import", ["-display", this.display, "-window", "root", "-strip", "png:-"]);
    let [before, picture]: [Buffer, Buffer] = [Buffer.alloc(0), grab()];
    for (let tries = 0; tries < 5 && !picture.equals(before); tries++) {
      await sleep(150);
      [before, picture] = [picture, grab()];
    }
    const path = resolve(this.screenshots, `${name}.png`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, picture);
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
