import { expect, test } from "vitest";
import { formatShare } from "./i18n";
import { usePreferences } from "./preferences";
import { common } from "./strings";

test("Ukrainian takes its three plural forms", () => {
  usePreferences.setState({ language: "uk" });
  const counted = [0, 1, 3, 11, 21, 28_002].map((count) => common("lines", { count }));
  expect(counted).toEqual(["0 рядків", "1 рядок", "3 рядки", "11 рядків", "21 рядок", "28\u00a0002 рядки"]);
});

test("a user's text in a slot stays text", () => {
  usePreferences.setState({ language: "en" });
  const text = "<b>{{text}}</b> $t(cancel) $& & co";
  expect(common("quoted", { text })).toBe(`“${text}”`);
});

test("a share is 100% only when nothing is left", () => {
  expect([formatShare(27_999, 28_000), formatShare(5, 5), formatShare(0, 0)]).toEqual(["99%", "100%", "0%"]);
});
