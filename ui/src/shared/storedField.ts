// Fields that show one stored value and write to that value alone.
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { showError } from "../errors/toast";
import { forgetDrafts } from "./drafts";
import { refreshed, useChanges } from "./queries";
import { flush, keep, unfinished, unsavedText } from "./saving";

/**
 * The text that was typed in a field, until it is saved and the screen has read it back. While `staying`, it stands
 * regardless.
 */
function useTyped(field: string, staying: boolean): [string | undefined, (text: string | undefined) => void] {
  const [text, setText] = useState(() => unsavedText(field));
  const changes = useChanges(({ all }) => (text === undefined ? 0 : all));
  // biome-ignore lint/correctness/useExhaustiveDependencies: looks again after every change
  useEffect(() => {
    if (text === undefined || staying || unsavedText(field) !== undefined) return;
    let current = true;
    void refreshed().then(() => current && unsavedText(field) === undefined && setText(undefined));
    return () => {
      current = false;
    };
  }, [field, text, staying, changes]);
  return [text, setText];
}

interface StoredNumber {
  /** Names the value among all of the project's. */
  field: string;
  stored: number;
  save: (text: string) => Promise<unknown>;
  /** A text that is not is dropped when the field is left. */
  isComplete?: (text: string) => boolean;
}

export interface NumberField {
  text: string;
  /** Why the project would not take the text. */
  refusal: unknown;
  type: (text: string) => void;
  /** Saves the text. So does anything else that is saved, and the field's leaving the screen. */
  finish: () => void;
  cancel: () => void;
}

/** Half a number is another number, so it is not saved as it is typed. */
export function useStoredNumber({ field, stored, save, isComplete }: StoredNumber): NumberField {
  const [standing, setStanding] = useState<{ refusal?: unknown }>();
  const [text, setText] = useTyped(field, standing !== undefined);
  /** Hands over the text that is typed and not yet saved. */
  const open = useRef<() => void>(undefined);
  /** What the field read before that text, and the latest text that was handed over. */
  const [before, latest] = [useRef(""), useRef<string>(undefined)];
  const mounted = useRef(true);

  function close(): void {
    if (open.current) unfinished.delete(open.current);
    open.current = undefined;
    setStanding(undefined);
  }

  function cancel(): void {
    close();
    setText(unsavedText(field));
  }

  function type(typed: string): void {
    if (open.current === undefined) before.current = text !== undefined && !standing ? text : String(stored);
    close();
    setText(typed);
    setStanding({});
    latest.current = typed;
    open.current = () => {
      if (typed === before.current || isComplete?.(typed) === false) return cancel();
      close();
      const recallDrafts = forgetDrafts();
      const refused = (refusal: unknown): void => {
        recallDrafts();
        if (!mounted.current) showError(refusal);
        else if (latest.current === typed) setStanding({ refusal });
      };
      keep({ write: () => save(typed), reach: "broad", typed: { field, text: typed }, refused });
    };
    unfinished.add(open.current);
  }

  function finish(): void {
    if (open.current) void flush();
  }

  const leave = useEffectEvent(finish);
  useEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
      leave();
    };
  }, []);

  return { text: text ?? String(stored), refusal: standing?.refusal, type, finish, cancel };
}
