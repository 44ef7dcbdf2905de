import { ScrollArea, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { PatchFit } from "../bindings";
import { Figures } from "../shared/Figures";
import { Consent } from "./Consent";
import { t } from "./strings";

const LISTED = 200;

interface FitProps {
  fit: PatchFit;
  /** The lines that the player has agreed to change. */
  allowed: string[];
  onAllow: (lines: string[]) => void;
}

/** What a patch will do to this game, and what it needs consent for. */
export function Fit({ fit, allowed, onAllow }: FitProps): ReactNode {
  const ticked = new Set(allowed);
  const more = fit.english.length - LISTED;
  return (
    <Stack gap="xs">
      {!fit.sameBuild && <Text>{t("otherBuild")}</Text>}
      <Figures
        items={[
          [t("applied"), fit.applied + fit.literals.filter(({ line }) => ticked.has(line)).length],
          [t("english"), fit.english.length],
          [t("unmatched"), fit.unmatched],
        ]}
      />
      {fit.english.length > 0 && (
        <details>
          <Text component="summary" c="dimmed" style={{ cursor: "pointer" }}>
            {t("showEnglish")}
          </Text>
          <ScrollArea.Autosize mah={110} mt={4} type="auto">
            {fit.english.slice(0, LISTED).map(({ line, source }) => (
              <Text key={line} size="xs" lineClamp={1}>
                {source}
              </Text>
            ))}
            {more > 0 && <Text size="xs">{t("andMore", { more })}</Text>}
          </ScrollArea.Autosize>
        </details>
      )}
      <Consent changes={fit.literals} allowed={allowed} onAllow={onAllow} />
    </Stack>
  );
}
