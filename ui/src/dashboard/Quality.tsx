// Open problems by kind, and font coverage.

import { Group, Text } from "@mantine/core";
import { OctagonX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { FontFigures, ProblemFigures } from "../bindings";
import { codePoint } from "../shared/characters";
import { formatNumber } from "../shared/i18n";
import { common } from "../shared/strings";
import { checkLabel } from "../shared/words";
import classes from "./Dashboard.module.css";
import { Card, Figure, FigureRow, Note } from "./parts";
import { t } from "./strings";

const MOST_CHARACTERS = 12;

export function Problems({ problems: { lines, checks } }: { problems: ProblemFigures }): ReactNode {
  const all = lines > 0 && (
    <Figure name={t("problems")} value={lines} filter={{ problem: "any" }}>
      {common("lines", { count: lines })}
    </Figure>
  );
  return (
    <Card title={t("problems")} columns={4} aside={all}>
      {lines === 0 ? (
        <Note>{t("noProblems")}</Note>
      ) : (
        <div className={classes.scroll}>
          {checks.map(({ check, blocks, lines }) => {
            const Icon = blocks ? OctagonX : TriangleAlert;
            return (
              <FigureRow
                key={check}
                icon={<Icon size={15} color={`var(--sova-${blocks ? "error" : "warning"})`} />}
                name={checkLabel(check)}
                value={lines}
                filter={{ problem: { check } }}
              />
            );
          })}
        </div>
      )}
    </Card>
  );
}

export function FontCoverage({ font: { characters, missing, lines } }: { font: FontFigures }): ReactNode {
  return (
    <Card title={t("font")} columns={4}>
      {characters === 0 ? (
        <Note>{t("nothingYet")}</Note>
      ) : (
        <>
          <div className={classes.pair}>
            <span>{t("drawn")}</span>
            <span>
              <b>{formatNumber(Math.max(0, characters - missing.length))}</b> {t("of")} {formatNumber(characters)}
            </span>
          </div>
          <div className={classes.pair}>
            <span>{t("gaps")}</span>
            <Figure name={t("gaps")} value={lines} filter={{ missing: missing.map((it) => it.character).join("") }} />
          </div>
          <Group gap={6} mt={6} className={classes.characters}>
            {missing.slice(0, MOST_CHARACTERS).map(({ character, lines }) => (
              <Figure key={character} name={character} value={lines} filter={{ missing: character }}>
                <b>{character}</b>
                <small className={classes.code}>{codePoint(character)}</small>
                {formatNumber(lines)}
              </Figure>
            ))}
            {missing.length > MOST_CHARACTERS && (
              <Text c="dimmed">{t("more", { count: missing.length - MOST_CHARACTERS })}</Text>
            )}
          </Group>
        </>
      )}
    </Card>
  );
}
