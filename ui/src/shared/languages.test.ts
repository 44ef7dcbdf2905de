import { expect, test } from "vitest";
import { findLanguage } from "./languages";

test.for([
  ["Polish", "pl"],
  [" польська", "pl"],
  ["polski", "pl"],
  ["Pol", "pl"],
  ["pl", "pl"],
  ["Portug", "pt"],
  ["pt-br", "pt-BR"],
  ["zh_Hant", "zh-Hant"],
  ["Japanese", "ja"],
  ["sl", "sl"],
  ["crh", "crh"],
  ["Slo", undefined],
  ["UkrainianPolish", undefined],
  ["", undefined],
])("“%s” is the language %s", ([typed = "", code]) => {
  expect(findLanguage(typed)).toBe(code);
});
