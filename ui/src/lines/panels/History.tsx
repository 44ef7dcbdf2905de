import { Group, Stack, Text } from "@mantine/core";
import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import type { Row } from "../../bindings";
import { IconButton } from "../../shared/IconButton";
import { useRead } from "../../shared/queries";
import { StateIcon } from "../../shared/StateIcon";
import { Loaded } from "../../shared/States";
import { change, settled } from "../../shared/saving";
import { common } from "../../shared/strings";
import { commands } from "../../tauri";
import { editAfter } from "../editor/handle";
import { Difference } from "../Marked";
import { Byline } from "./Byline";
import { Panel } from "./Panel";
import { t } from "./strings";

export function SinceApproval({ row }: { row: Row }): ReactNode {
  const approved = useRead("history", [row.id]).data?.sinceApproval;
  if (!approved) return null;
  return (
    <Panel title={t("sinceApproval")}>
      <Text mb={4}>
        <Difference pieces={approved.difference} />
      </Text>
      <Group gap={6} wrap="nowrap">
        <StateIcon state="approved" size={13} />
        <Byline {...approved} />
      </Group>
    </Panel>
  );
}

export function History({ row }: { row: Row }): ReactNode {
  return (
    <Loaded query={useRead("history", [row.id])}>
      {({ versions }) => (
        <Stack gap="sm" p={12}>
          {versions.length === 0 && <Text c="dimmed">{t("noHistory")}</Text>}
          {versions.map((version) => {
            const reworded = version.difference.some((piece) => piece.kind !== "same");
            return (
              <article key={version.id}>
                <Group gap={6} wrap="nowrap" mih={22}>
                  <StateIcon state={version.state} size={13} />
                  <Byline {...version} />
                  {reworded && version.text !== row.translation && (
                    <IconButton
                      size="sm"
                      icon={RotateCcw}
                      label={t("revert")}
                      onClick={() =>
                        editAfter(change(() => commands.revertLine(row.id, version.id), "line").then(settled))
                      }
                    />
                  )}
                </Group>
                <Text pl={19} c={reworded ? undefined : "dimmed"} lineClamp={12}>
                  {reworded ? <Difference pieces={version.difference} /> : common(version.state)}
                </Text>
              </article>
            );
          })}
        </Stack>
      )}
    </Loaded>
  );
}
