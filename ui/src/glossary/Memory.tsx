import { Card, Stack, Switch, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { useRead } from "../shared/queries";
import { Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { t } from "./strings";

export function Memory(): ReactNode {
  return (
    <Loaded query={useRead("memorySources", [])}>
      {({ remembered, lenders }) => (
        <Stack gap="sm" maw={720}>
          <Text>{t("memoryHint")}</Text>
          <Card component="section" bg="transparent">
            <Title order={2}>{t("remembered", { count: remembered })}</Title>
            <Text c="dimmed">{t("rememberedHint")}</Text>
          </Card>
          <Card component="section" bg="transparent">
            <Title order={2}>{t("lenders")}</Title>
            {lenders.length === 0 && <Text c="dimmed">{t("noLenders")}</Text>}
            {lenders.map(({ folder, name, enabled }) => (
              <Switch
                key={folder}
                mt="sm"
                label={name}
                description={folder}
                checked={enabled}
                onChange={() => change(() => commands.setLender(folder, !enabled))}
              />
            ))}
          </Card>
        </Stack>
      )}
    </Loaded>
  );
}
