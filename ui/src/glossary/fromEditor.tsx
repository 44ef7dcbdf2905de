// What the editor offers of the glossary and of spelling.
import { SpellCheck } from "lucide-react";
import type { ReactNode } from "react";
import { editorSelection } from "../lines/editor/handle";
import { IconButton } from "../shared/IconButton";
import { notify } from "../shared/notify";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { keysWaitFor } from "../shared/typeAhead";
import { commands } from "../tauri";
import { t } from "./strings";
import { addTerm, editTerm } from "./TermDialog";

export const DICTIONARY_FILES = ["dic", "aff", "oxt", "xpi", "zip"];

/** Without the spaces and the punctuation that a hasty selection takes in. */
function words(text: string): string {
  return text.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, "").replace(/\s+/g, " ");
}

/** Words selected in a source become the term, and those selected in the editor its translation. */
export async function termFromSelection(): Promise<void> {
  const selection = getSelection();
  const inEditor = selection?.anchorNode?.parentElement?.closest(".cm-editor");
  const [source, target] = [inEditor ? "" : words(String(selection ?? "")), words(editorSelection())];
  const known = source === "" ? null : await keysWaitFor(commands.termFor(source));
  await (known === null ? addTerm({ source, target }) : editTerm({ name: known[0], term: known[1] }));
}

async function chooseDictionary(): Promise<void> {
  const file = await commands.pickPath(t("dictionaryFile"), { kind: "open", extensions: DICTIONARY_FILES });
  if (file !== null && (await change(() => commands.setDictionary(file)))) notify(t("spellingOn"));
}

/** Shown while this computer has no dictionary and nobody has decided. */
export function OfferSpelling(): ReactNode {
  const spelling = useRead("spelling", [], { steady: true }).data;
  if (spelling === undefined || spelling.dictionary !== null || spelling.chosen) return null;
  return <IconButton icon={SpellCheck} label={t("offerSpelling")} c="var(--sova-warning)" onClick={chooseDictionary} />;
}
