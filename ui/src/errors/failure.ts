import type { Failure } from "../bindings";
import { isMessage } from "../shared/words";

/** Whether something that was thrown is one of Sova's own errors, with this code if one is given. */
export function isFailure<Code extends Failure["code"]>(
  error: unknown,
  code?: Code,
): error is Extract<Failure, { code: Code }> {
  return isMessage(error) && (code === undefined ? typeof error.code === "string" : error.code === code);
}
