// The language of a translation, typed as a name or a code. The text is the choice: there is no other to fall back on.
import { Autocomplete, Group } from "@mantine/core";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { defineStrings, language, languageName } from "./i18n";
import { findLanguage, knownLanguages } from "./languages";

const t = defineStrings("languageField", {
  label: { en: "Translate into", uk: "Мова перекладу" },
  hint: { en: "Type a name, or a code such as pt-BR", uk: "Введіть назву або код, наприклад pt-BR" },
});

interface LanguageFieldProps {
  label?: string;
  hint?: string;
  /** With "" the field may be left empty, and gives "" then. */
  first: string;
  placeholder?: string;
  /** Given nothing while the text names no one language. */
  onChange: (code: string | undefined) => void;
}

export function LanguageField({ label, hint, first, placeholder, onChange }: LanguageFieldProps): ReactNode {
  const [text, setText] = useState(() => first && languageName(first));
  const [code, setCode] = useState<string | undefined>(first);
  const names = useMemo(() => [...new Set(knownLanguages().map(languageName))], []);
  const typed = text.trim().toLocaleLowerCase(language());
  const starting = names.filter((name) => name.toLocaleLowerCase(language()).startsWith(typed));

  function type(text: string): void {
    const found = first === "" && text.trim() === "" ? "" : findLanguage(text);
    setText(text);
    setCode(found);
    onChange(found);
  }

  return (
    <Autocomplete
      label={label ?? t("label")}
      description={hint ?? t("hint")}
      placeholder={placeholder}
      rightSection={
        <Group gap={6} wrap="nowrap" justify="flex-end" w="100%" pr={10} fz="sm" c="dimmed">
          {code && (text === languageName(code) ? code : `${languageName(code)} · ${code}`)}
          <ChevronDown size={14} />
        </Group>
      }
      rightSectionWidth="45%"
      rightSectionPointerEvents="none"
      comboboxProps={{ shadow: "md" }}
      // Once there is nothing left to choose, the list gets out of the way of the dialog's buttons.
      data={names.includes(text) && code !== first ? [] : text === (first && languageName(first)) ? names : starting}
      filter={({ options }) => options}
      value={text}
      onChange={type}
      onFocus={(event) => event.currentTarget.select()}
      onClick={(event) => code !== undefined && event.currentTarget.select()}
      openOnFocus={false}
      spellCheck={false}
      data-autofocus={first !== "" || undefined}
    />
  );
}
