import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { create } from "zustand";
import { Screen } from "../shared/Screen";
import { Memory } from "./Memory";
import { Spelling } from "./Spelling";
import { t } from "./strings";
import { Terms } from "./Terms";

const SECTIONS = { terms: Terms, spelling: Spelling, memory: Memory };
type Section = keyof typeof SECTIONS;

/** Kept outside the screen, so that a visit to the lines comes back to the same section. */
const useSection = create<Section>(() => "terms");

export default function Glossary(): ReactNode {
  const section = useSection();
  const View = SECTIONS[section];
  const choice = (
    <SegmentedControl<Section>
      size="xs"
      aria-label={t("section")}
      value={section}
      onChange={(chosen) => useSection.setState(chosen, true)}
      data={(["terms", "spelling", "memory"] as const).map((value) => ({ value, label: t(value) }))}
    />
  );
  return (
    <Screen title={t("title")} description={t("description")} actions={choice}>
      <View />
    </Screen>
  );
}
