import { Alert, Checkbox, Fieldset, ScrollArea, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { ExtraLiteral } from "../bindings";
import { common } from "../shared/strings";
import { t } from "./strings";

/** Of each source. Its own tick stands for the rest too. */
const LISTED = 30;

interface ConsentProps {
  changes: ExtraLiteral[];
  /** The lines that the player has agreed to change. */
  allowed: string[];
  onAllow: (lines: string[]) => void;
}

/** The keys, and the strings in code and scripts, that a patch changes only if the player agrees. */
export function Consent({ changes, allowed, onAllow }: ConsentProps): ReactNode {
  if (changes.length === 0) return null;
  const ticked = new Set(allowed);
  const groups = new Map<string, ExtraLiteral[]>();
  for (const change of changes) {
    if (!groups.has(change.group)) groups.set(change.group, []);
    groups.get(change.group)?.push(change);
  }

  function tick(items: ExtraLiteral[], label: string, description?: string): ReactNode {
    const lines = new Set(items.map(({ line }) => line));
    const count = items.filter(({ line }) => ticked.has(line)).length;
    const others = (): string[] => allowed.filter((line) => !lines.has(line));
    return (
      <Checkbox
        mt={6}
        label={label}
        description={description}
        checked={count === lines.size}
        indeterminate={count > 0 && count < lines.size}
        onChange={() => onAllow(count === lines.size ? others() : [...others(), ...lines])}
        style={{ overflowWrap: "anywhere" }}
      />
    );
  }

  const wording = ({ source, text }: ExtraLiteral): string =>
    `${common("quoted", { text: source })} → ${common("quoted", { text })}`;
  return (
    <Alert color="yellow" p="sm">
      <Fieldset variant="unstyled" aria-labelledby="consent">
        <Text id="consent">{t("literals")}</Text>
        <ScrollArea.Autosize mah={110} type="auto">
          {[...groups].map(([name, items]) => (
            <div key={name}>
              {items.length > 1 && tick(items, `${name} · ${common("lines", { count: items.length })}`)}
              <div style={{ marginLeft: items.length > 1 ? 24 : 0 }}>
                {items.slice(0, LISTED).map((item) => (
                  <div key={item.line}>{tick([item], wording(item), items.length > 1 ? undefined : name)}</div>
                ))}
                {items.length > LISTED && (
                  <Text size="xs" mt={6}>
                    {t("andMore", { more: items.length - LISTED })}
                  </Text>
                )}
              </div>
            </div>
          ))}
        </ScrollArea.Autosize>
      </Fieldset>
    </Alert>
  );
}
