// How the window looks on this machine. Kept in the page's own storage, so that the first paint already has it.
import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Language = "en" | "uk";
export type Theme = "auto" | "light" | "dark";

export type Pane = "files" | "side" | "editor";

export const TEXT_SIZES = { least: 12, usual: 14, most: 24 };

interface Preferences {
  language: Language;
  theme: Theme;
  /** Of sources and translations, in pixels. */
  textSize: number;
  /** The sizes that the user has dragged panes to. */
  panes: Partial<Record<Pane, number>>;
  /** Whether lines are shown as a script. */
  reading: boolean;
  /** Whether typed quotes and hyphens become the project's marks. */
  typesetting: boolean;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      language: navigator.language.startsWith("uk") ? "uk" : "en",
      theme: "auto",
      textSize: TEXT_SIZES.usual,
      panes: {},
      reading: false,
      typesetting: true,
    }),
    {
      name: "preferences",
    },
  ),
);

export function setTextSize(size: number): void {
  usePreferences.setState({ textSize: Math.max(TEXT_SIZES.least, Math.min(size, TEXT_SIZES.most)) });
}

addEventListener("storage", () => usePreferences.persist.rehydrate());
