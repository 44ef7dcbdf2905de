import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import type { Conflict, ConflictSide } from "../bindings";
import classes from "./Conflicts.module.css";
import { Author, Standing, Value } from "./Record";
import { t } from "./strings";

interface SidesProps {
  conflict: Conflict;
  /** What each side's button says and does. */
  label: string;
  onPick: (side: ConflictSide) => unknown;
}

/** A card for each side. The first is compared with the second, and every other with the first. */
export function Sides({ conflict: { kind, sides }, label, onPick }: SidesProps): ReactNode {
  const inUse = (
    <b className={classes.inUse} title={t("inUseHint")}>
      {t("inUse")}
    </b>
  );
  return (
    <div className={classes.sides}>
      {sides.map((side, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the button keeps the focus when the next conflict moves up
        <article key={place} className={classes.side} data-side={place}>
          <Author side={side} />
          <Value kind={kind} value={side.value} against={sides[place === 0 ? 1 : 0]?.value} />
          <Group gap="xs" wrap="nowrap" mt="auto">
            <Standing side={side} lead={place === 0 && inUse} />
            <Button
              variant="default"
              size="compact-xs"
              fz="xs"
              flex="none"
              aria-label={`${label}: ${side.author}`}
              onClick={() => onPick(side)}
            >
              {label}
            </Button>
          </Group>
        </article>
      ))}
    </div>
  );
}
