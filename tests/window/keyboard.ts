// Key events as Windows gives them to WebView2 under each keyboard layout.
import type { CDPSession } from "playwright-core";

/** The keys that give characters, row by row. */
const CODES = [
  ["Backquote", ...[..."1234567890"].map((digit) => `Digit${digit}`), "Minus", "Equal"],
  [...[..."QWERTYUIOP"].map((letter) => `Key${letter}`), "BracketLeft", "BracketRight", "Backslash"],
  [...[..."ASDFGHJKL"].map((letter) => `Key${letter}`), "Semicolon", "Quote"],
  [...[..."ZXCVBNM"].map((letter) => `Key${letter}`), "Comma", "Period", "Slash"],
].flat();

/** What those keys give, without Shift and with it. */
const LAYOUTS = {
  qwerty: ["`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./", '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:"ZXCVBNM<>?'],
  qwertz: ["^1234567890ß´qwertzuiopü+#asdfghjklöäyxcvbnm,.-", "°!\"§$%&/()=?`QWERTZUIOPÜ*'ASDFGHJKLÖÄYXCVBNM;:_"],
  azerty: ["²&é\"'(-è_çà)=azertyuiop^$*qsdfghjklmùwxcvbn,;:!", "²1234567890°+AZERTYUIOP¨£µQSDFGHJKLM%WXCVBN?./§"],
  ukrainian: ["'1234567890-=йцукенгшщзхї\\фівапролджєячсмитьбю.", '₴!"№;%:?*()_+ЙЦУКЕНГШЩЗХЇ/ФІВАПРОЛДЖЄЯЧСМИТЬБЮ,'],
} satisfies Record<string, [string, string]>;

export type Layout = keyof typeof LAYOUTS;

interface Key {
  key: string;
  code: string;
  /** Chromium's own editing commands go by this. */
  windowsVirtualKeyCode: number;
  text?: string;
}

const MODIFIERS: Record<string, number> = { Alt: 1, Ctrl: 2, Shift: 8 };
const SHIFT = 8;

/** Windows's numbers for the keys that are neither letters nor digits. */
const VIRTUAL_KEYS: Record<string, number> = {
  ...{ Backspace: 8, Tab: 9, Enter: 13, Escape: 27, PageUp: 33, PageDown: 34, End: 35, Home: 36 },
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Insert: 45, Delete: 46 },
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
  ...{ Semicolon: 186, Equal: 187, Comma: 188, Minus: 189, Period: 190, Slash: 191, Backquote: 192 },
  ...{ BracketLeft: 219, Backslash: 220, BracketRight: 221, Quote: 222 },
};
const SPECIAL: Record<string, Key> = {
  Ctrl: { key: "Control", code: "ControlLeft", windowsVirtualKeyCode: 17 },
  Alt: { key: "Alt", code: "AltLeft", windowsVirtualKeyCode: 18 },
  Shift: { key: "Shift", code: "ShiftLeft", windowsVirtualKeyCode: 16 },
  Space: { key: " ", code: "Space", windowsVirtualKeyCode: 32, text: " " },
  Enter: { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, text: "\r" },
  NumpadEnter: { key: "Enter", code: "NumpadEnter", windowsVirtualKeyCode: 13, text: "\r" },
};

function characterKey(layout: Layout, place: number, shifted: boolean): Key {
  const [plain, upper] = LAYOUTS[layout];
  const [code = "", text] = [CODES[place], (shifted ? upper : plain).charAt(place)];
  // A Latin letter takes its number with it. Any other character has the number of its place.
  const letter = /[a-z]/.test(plain.charAt(place)) ? upper.charAt(place) : undefined;
  const number = letter?.charCodeAt(0) ?? VIRTUAL_KEYS[code] ?? code.charCodeAt(code.length - 1);
  return { key: text, code, windowsVirtualKeyCode: number, text };
}

export class Keyboard {
  layout: Layout = "qwerty";

  constructor(private readonly session: CDPSession) {}

  private key(name: string, shifted: boolean): Key {
    const place = name.length === 1 ? LAYOUTS[this.layout][0].indexOf(name) : CODES.indexOf(name);
    if (place >= 0) return characterKey(this.layout, place, shifted);
    const code = name.replace(/^(Up|Down|Left|Right)$/, "Arrow$1");
    const windowsVirtualKeyCode = VIRTUAL_KEYS[code];
    const key = SPECIAL[name] ?? (windowsVirtualKeyCode && { key: code, code, windowsVirtualKeyCode });
    if (!key) throw new Error(`The ${this.layout} layout has no key "${name}"`);
    return key;
  }

  private send(type: "keyDown" | "keyUp", key: Key, modifiers: number): Promise<unknown> {
    const text = type === "keyDown" && (modifiers & ~SHIFT) === 0 ? key.text : undefined;
    return this.session.send("Input.dispatchKeyEvent", { ...key, type, text, modifiers });
  }

  /** A key is named by what it gives without Shift, as in "Ctrl+я", or by its place, as in "Ctrl+KeyZ". */
  async press(chord: string): Promise<void> {
    const names = chord.split(/\+(?=.)/);
    let modifiers = 0;
    const events: Promise<unknown>[] = [];
    for (const name of names) {
      modifiers |= MODIFIERS[name] ?? 0;
      events.push(this.send("keyDown", this.key(name, (modifiers & SHIFT) > 0), modifiers));
    }
    for (const name of names.reverse()) {
      modifiers &= ~(MODIFIERS[name] ?? 0);
      events.push(this.send("keyUp", this.key(name, (modifiers & SHIFT) > 0), modifiers));
    }
    await Promise.all(events);
  }

  /** Takes each character from the first layout that has it, as a user who switches layouts does. */
  async type(text: string): Promise<void> {
    for (const character of text) {
      const [key, modifiers] = this.keyFor(character);
      await Promise.all([this.send("keyDown", key, modifiers), this.send("keyUp", key, modifiers)]);
    }
  }

  private keyFor(character: string): [key: Key, modifiers: number] {
    if (character === " " || character === "\n") return [this.key(character === " " ? "Space" : "Enter", false), 0];
    for (const layout of [this.layout, "qwerty", "ukrainian"] as const) {
      for (const [shifted, row] of LAYOUTS[layout].entries()) {
        const place = row.indexOf(character);
        if (place >= 0) return [characterKey(layout, place, shifted > 0), shifted * SHIFT];
      }
    }
    return [{ key: character, code: "", windowsVirtualKeyCode: 0, text: character }, 0];
  }
}
