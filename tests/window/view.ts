// A page in Chromium, as a user meets it: controls are found by their names, and every look-up waits.
import { resolve } from "node:path";
import type { Locator, Page } from "playwright-core";
import { byName } from "./chromium";
import { eventually } from "./eventually";
import type { Keyboard } from "./keyboard";
import { UNNAMED_CONTROLS } from "./names";
import { ROOT } from "./scratch";

export class View {
  constructor(
    readonly page: Page,
    readonly keyboard: Keyboard,
  ) {}

  /** Waits for the first match. */
  async find(selector: string): Promise<Locator> {
    const found = this.page.locator(selector).first();
    await eventually(selector, () => found.count());
    return found;
  }

  /** The enabled control with this accessible name, or else the first whose name starts with it. */
  control(name: string): Promise<Locator> {
    return this.find(byName("named", name));
  }

  /** Clicks a control, or its label. */
  async click(name: string, options?: Parameters<Locator["click"]>[0]): Promise<void> {
    await this.page.locator(byName("target", name)).click(options);
  }

  /** Replaces the text of the field with this name. */
  async fill(name: string, text: string): Promise<void> {
    await this.page.locator(byName("field", name)).focus();
    await this.press("Ctrl+a", "Backspace");
    await this.type(text);
  }

  /** Types into whatever has the focus. */
  type(text: string): Promise<void> {
    return this.keyboard.type(text);
  }

  /** Presses chords such as "Ctrl+Enter", "Alt+Down" or "Ctrl+d" in turn. */
  async press(...chords: string[]): Promise<void> {
    for (const chord of chords) await this.keyboard.press(chord);
  }

  /** The visible text of every match, a line apart. */
  async text(css = "body"): Promise<string> {
    return (await this.page.locator(css).allInnerTexts()).map((text) => text.trim()).join("\n");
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
    return this.page.evaluate(UNNAMED_CONTROLS);
  }

  /** The labels of buttons that are cut short or reach past the window's side. */
  clippedButtons(): Promise<string[]> {
    return this.page
      .locator(".mantine-Button-label:visible, .mantine-SegmentedControl-label:visible")
      .evaluateAll((labels) =>
        labels
          .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > innerWidth)
          .map((it) => it.textContent),
      );
  }

  /** Writes screenshots/NAME.png once nothing is loading or moving. */
  async screenshot(name: string): Promise<void> {
    await eventually("loading to end", () =>
      this.page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) {
          await new Promise(requestAnimationFrame);
          if (document.querySelector("[aria-busy=true]") || document.fonts.status !== "loaded") return false;
        }
        return true;
      }),
    );
    await this.page.screenshot({ path: resolve(ROOT, "screenshots", `${name}.png`), animations: "disabled" });
  }
}
