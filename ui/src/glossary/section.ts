import { create } from "zustand";

export const SECTIONS = ["terms", "candidates", "style", "spelling", "memory"] as const;
export type Section = (typeof SECTIONS)[number];

/** Kept outside the screen, so that a visit to the lines comes back to the same section. */
export const useSection = create<Section>(() => "terms");
