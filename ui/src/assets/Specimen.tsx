import { Box, Group, Text } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { FaceSummary, FontSource } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { pictureSize } from "../shared/bytes";
import { codePoint } from "../shared/characters";
import { PixelCanvas } from "../shared/PixelCanvas";
import { useRead } from "../shared/queries";
import classes from "./Assets.module.css";
import { t } from "./strings";

/** What to draw, and at how many pixels to the em. */
export interface Sample {
  text: string;
  size: number;
}

interface SpecimenProps extends Sample {
  font: string;
  source: FontSource;
  label: string;
  face: FaceSummary | null;
}

/** A text drawn from the font file itself, so that no system font can stand in for a missing letter. */
export function Specimen({ font, source, label, face, text, size }: SpecimenProps): ReactNode {
  const { ref, width } = useElementSize();
  const [em, wrap] = [Math.round(size * devicePixelRatio), Math.floor(width * devicePixelRatio)];
  const options = { enabled: wrap > 0, keepPrevious: true };
  const { data, error } = useRead("drawEmbeddedFont", [font, source, text, em, wrap], options);
  return (
    <figure className={classes.specimen}>
      <figcaption>
        {label}
        {face && <span>{`${face.name} · ${t("characters", { count: face.characters })}`}</span>}
      </figcaption>
      <div aria-busy={data === undefined && error === null}>
        <div ref={ref}>
          {error !== null && <ErrorText error={error} />}
          {data && (
            <PixelCanvas picture={data} label={label} style={{ width: pictureSize(data).width / devicePixelRatio }} />
          )}
        </div>
      </div>
    </figure>
  );
}

const MOST_SHOWN = 120;

interface CharactersProps {
  title: string;
  characters: string;
  /** Whether having them is good news. */
  gained?: boolean;
  /** A button at the right. */
  children?: ReactNode;
}

export function Characters({ title, characters, gained = false, children }: CharactersProps): ReactNode {
  const all = [...characters];

  return (
    <section className={classes.characters} aria-label={title}>
      {gained ? (
        <CircleCheck size={18} color="var(--sova-approved)" />
      ) : (
        <TriangleAlert size={18} color="var(--sova-warning)" />
      )}
      <Box flex={1}>
        <Text fw={600}>{title}</Text>
        <Group gap={4} mt={4}>
          {all.slice(0, MOST_SHOWN).map((character) => (
            <span key={character} className={classes.character} title={codePoint(character)}>
              {/[\s\p{Cf}]/u.test(character) ? codePoint(character) : character}
            </span>
          ))}
          {all.length > MOST_SHOWN && <Text c="dimmed">{t("more", { count: all.length - MOST_SHOWN })}</Text>}
        </Group>
      </Box>
      {children}
    </section>
  );
}
