import type { Dash, Quotes } from "../bindings";
import { t } from "./strings";

const QUOTE_MARKS: Record<Exclude<Quotes, "any">, string> = {
  angle: "«…»",
  "spaced-angle": "« … »",
  inward: "»…«",
  "low-high": "„…“",
  "low-right": "„…”",
  high: "“…”",
  right: "”…”",
  corner: "「…」",
};

export const QUOTES = [...Object.keys(QUOTE_MARKS), "any"];
export const DASHES: Dash[] = ["em", "en", "any"];

/** For a kind of quotation marks or of dash. */
export function markLabel(name: string): string {
  if (name === "em" || name === "en") return t(`${name}Dash`);
  return Object.entries(QUOTE_MARKS).find(([kind]) => kind === name)?.[1] ?? t("anyMarks");
}
