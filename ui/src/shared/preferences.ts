// How the window looks on this machine. Kept in the page's own storage, so that the first paint already has it.
import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Language = "en" | "uk";
export type Theme = "auto" | "light" | "dark";

interface Preferences {
  language: Language;
  theme: Theme;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ language: navigator.language.startsWith("uk") ? "uk" : "en", theme: "auto" }), {
    name: "preferences",
  }),
);

addEventListener("storage", () => usePreferences.persist.rehydrate());
