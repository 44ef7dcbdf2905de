import { NativeSelect } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { DonorFile } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { useSettled } from "../shared/PathAnswer";
import { PathField } from "../shared/PathField";
import { useRead } from "../shared/queries";
import { t } from "./strings";

export interface DonorChoice {
  /** Null while the field is empty, and while the path is not a usable font. */
  file: DonorFile | null;
  /** Whether `file` is what the field shows. */
  ready: boolean;
  field: ReactNode;
}

/** A field for a font file, with a list of its fonts if it is a collection. */
export function useDonorField(label: string, placeholder: string): DonorChoice {
  const [typed, setTyped] = useState("");
  const [member, setMember] = useState(0);
  const path = useSettled(typed);
  const names = useRead("donorNames", [path], { enabled: path !== "", fromDisk: true });
  const found = path === "" ? undefined : names.data;

  function choose(chosen: string): void {
    setTyped(chosen);
    setMember(0);
  }

  const field = (
    <>
      <PathField
        label={label}
        placeholder={placeholder}
        value={typed}
        onChange={choose}
        picker={{ kind: "open", extensions: ["ttf", "otf", "ttc"] }}
        error={path !== "" && names.isError && <ErrorText error={names.error} />}
      />
      {found && found.length > 1 && (
        <NativeSelect
          mt="xs"
          label={t("member")}
          data={found.map((label, index) => ({ label, value: String(index) }))}
          value={String(member)}
          onChange={(event) => setMember(Number(event.currentTarget.value))}
        />
      )}
    </>
  );
  return {
    file: found ? { path, member } : null,
    ready: typed.trim() === "" || found !== undefined,
    field,
  };
}
