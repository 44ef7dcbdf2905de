import { Button, Group, TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";
import type { Picker } from "../bindings";
import { commands } from "../tauri";
import { common } from "./strings";

interface PathFieldProps extends Omit<TextInputProps, "value" | "onChange"> {
  label: string;
  value: string;
  onChange: (path: string) => void;
  picker: Picker;
}

/** A path that can be typed, pasted or chosen in the system's dialog. */
export function PathField({ label, value, onChange, picker, ...props }: PathFieldProps): ReactNode {
  async function browse(): Promise<void> {
    const path = await commands.pickPath(label, picker);
    if (path !== null) onChange(path);
  }
  return (
    <TextInput
      label={label}
      value={value}
      // Windows Explorer's "Copy as path" adds quotes, which no Windows path can hold.
      onChange={(event) => onChange(event.currentTarget.value.replace(/^"(.+)"$/, "$1"))}
      spellCheck={false}
      inputContainer={(input) => (
        <Group gap="xs" wrap="nowrap" align="end">
          <div style={{ flex: 1 }}>{input}</div>
          <Button variant="default" size="sm" flex="none" onClick={browse} aria-label={`${common("browse")} ${label}`}>
            {common("browse")}
          </Button>
        </Group>
      )}
      {...props}
    />
  );
}
