import { TextInput, type TextInputProps } from "@mantine/core";
import { Search } from "lucide-react";
import type { ReactNode } from "react";

interface SearchFieldProps extends Omit<TextInputProps, "value" | "onChange"> {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** The search field of a screen's toolbar. */
export function SearchField({ label, onChange, ...props }: SearchFieldProps): ReactNode {
  return (
    <TextInput
      size="xs"
      w={260}
      role="searchbox"
      aria-label={label}
      placeholder={label}
      spellCheck={false}
      leftSection={<Search size={14} />}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...props}
    />
  );
}
