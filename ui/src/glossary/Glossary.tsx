import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { Screen } from "../shared/Screen";
import { Candidates } from "./Candidates";
import { Memory } from "./Memory";
import { Spelling } from "./Spelling";
import { Style } from "./Style";
import { SECTIONS, type Section, useSection } from "./section";
import { t } from "./strings";
import { Terms } from "./Terms";

const VIEWS = { terms: Terms, candidates: Candidates, style: Style, spelling: Spelling, memory: Memory };

export default function Glossary(): ReactNode {
  const section = useSection();
  const View = VIEWS[section];
  const choice = (
    <SegmentedControl<Section>
      size="xs"
      aria-label={t("section")}
      value={section}
      onChange={(chosen) => useSection.setState(chosen, true)}
      data={SECTIONS.map((value) => ({ value, label: t(value) }))}
    />
  );
  return (
    <Screen title={t("title")} description={t("description")} actions={choice}>
      <View />
    </Screen>
  );
}
