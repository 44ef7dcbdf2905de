import { Button, Group, TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";
import type { Picker } from "../bindings";
import { commands } from "../tauri";
import { FileDrop } from "./FileDrop";
import { unquoted } from "./paths";
import { common } from "./strings";

interface PathFieldProps extends Omit<TextInputProps, "value" | "onChange"> {
  label: string;
  value: string;
  onChange: (path: string) => void;
  picker: Picker;
  /** Whether a file dropped on the window comes here. A field that saves takes none. */
  droppable?: boolean;
}

/** A path that can be typed, pasted, dropped or chosen in the system's dialog. */
export function PathField({
  label,
  value,
  onChange,
  picker,
  droppable = picker.kind !== "save",
  ...props
}: PathFieldProps): ReactNode {
  async function browse(): Promise<void> {
    const path = await commands.pickPath(label, picker);
    if (path !== null) onChange(path);
  }
  return (
    <TextInput
      label={label}
      value={value}
      onChange={(event) => onChange(unquoted(event.currentTarget.value))}
      spellCheck={false}
      inputContainer={(input) => (
        <Group gap="xs" wrap="nowrap" align="end">
          <div style={{ flex: 1 }}>{input}</div>
          <Button variant="default" size="sm" flex="none" onClick={browse} aria-label={`${common("browse")} ${label}`}>
            {common("browse")}
          </Button>
          {droppable && !props.disabled && <FileDrop hint={label} onDrop={onChange} />}
        </Group>
      )}
      {...props}
    />
  );
}
