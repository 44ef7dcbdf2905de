import type { ReactNode } from "react";
import type { Phrase } from "../shared/i18n";

/** An error in the user's words: what went wrong, with which file or line, and the remedy. */
export interface Worded extends Phrase {
  /** The id of the line that it is about, which adds "Go to row". */
  line?: string;
  /** A button that starts the remedy. */
  action?: Phrase & { run: () => unknown };
  /** Shown under the sentence. */
  detail?: ReactNode;
}

/** Words for each code of an error type. A code without words is a type error. */
export type Wording<Failure extends { code: string }> = {
  [Code in Failure["code"]]: (error: Extract<Failure, { code: Code }>) => Worded;
};
