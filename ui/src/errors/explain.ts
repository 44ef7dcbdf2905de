import { assemblyErrors } from "../assembly/errors";
import { assetErrors } from "../assets/errors";
import type { Failure } from "../bindings";
import { boxErrors } from "../boxes/errors";
import { exchangeErrors } from "../exchange/errors";
import { glyphErrors } from "../glyphs/errors";
import { installErrors } from "../install/errors";
import { patchErrors } from "../players/errors";
import { reviewErrors } from "../problems/errors";
import { fileErrors } from "./files";
import { projectErrors } from "./project";
import { teamErrors } from "./team";
import type { Worded, Wording } from "./wording";

// Each feature words its own errors, in its own folder.
const wording: Wording<Failure> = {
  ...fileErrors,
  ...projectErrors,
  ...installErrors,
  ...patchErrors,
  ...exchangeErrors,
  ...assetErrors,
  ...glyphErrors,
  ...reviewErrors,
  ...boxErrors,
  ...assemblyErrors,
  ...teamErrors,
};

/** Whether something that was thrown is one of Sova's own errors, with this code if one is given. */
export function isFailure<Code extends Failure["code"]>(
  error: unknown,
  code?: Code,
): error is Extract<Failure, { code: Code }> {
  if (typeof error !== "object" || error === null || !("code" in error)) return false;
  return code === undefined ? String(error.code) in wording : error.code === code;
}

export function explain(error: unknown): Worded {
  if (isFailure(error)) return (wording[error.code] as (error: Failure) => Worded)(error);
  const detail = error instanceof Error ? error.message : JSON.stringify(error);
  return { en: `Something unexpected happened: ${detail}`, uk: `Сталося щось неочікуване: ${detail}` };
}
