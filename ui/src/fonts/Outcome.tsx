// What a pack does to a font, in a translator's words.

import { Button, Group, Text } from "@mantine/core";
import { CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { AddedLetters, FontEntry, FontOverview, FontReport } from "../bindings";
import { codePoint } from "../shared/characters";
import { change } from "../shared/saving";
import { clause } from "../shared/words";
import { goToLines, goToRow } from "../shell/navigation";
import { commands } from "../tauri";
import { chooseDonor } from "./Advanced";
import classes from "./Fonts.module.css";
import { t } from "./strings";

export function Letters({ letters, most = 80 }: { letters: string; most?: number }): ReactNode {
  const all = [...letters];
  return (
    <div className={classes.letters}>
      {all.slice(0, most).map((letter) => (
        <span key={letter} title={codePoint(letter)}>
          {/[\s\p{Cf}]/u.test(letter) ? codePoint(letter) : letter.replace(/^\p{M}/u, "◌$&")}
        </span>
      ))}
      {all.length > most && <Text c="dimmed">{t("more", { count: all.length - most })}</Text>}
    </div>
  );
}

export function Verdict({ title, bad, children }: { title: string; bad?: boolean; children?: ReactNode }): ReactNode {
  return (
    <section className={classes.verdict} aria-label={title} data-bad={bad}>
      {bad ? (
        <TriangleAlert size={18} color="var(--sova-warning)" />
      ) : (
        <CircleCheck size={18} color="var(--sova-approved)" />
      )}
      <div>
        <Text fw={600}>{title}</Text>
        {children}
      </div>
    </section>
  );
}

function source({ origin }: AddedLetters): string {
  if (origin.kind !== "drawn") return t(`from-${origin.kind}`);
  return origin.donor === "" ? t("from-tool") : t("from-drawn", { name: origin.donor });
}

interface OutcomeProps {
  overview: FontOverview;
  font: FontEntry;
  report: FontReport;
}

export function Outcome({ overview, font, report: { added, lacking, obstacle, unshaped } }: OutcomeProps): ReactNode {
  const missing = lacking.map((it) => it.character).join("");
  const first = lacking[0]?.firstLine;
  const removed = added.find((group) => group.origin.kind === "removed")?.characters ?? "";
  const gone = lacking.every((it) => removed.includes(it.character));
  const why = gone ? "lackingRemoved" : overview.fit.on ? "lackingWhy" : "lackingOff";
  const settled = font.lines > 0 ? "complete" : font.feeds.length > 0 ? "onlyFeeds" : "nothingToDraw";
  return (
    <>
      {first !== undefined && (
        <Verdict bad title={t("lacking")}>
          <Text c="dimmed">{obstacle ? t("obstacle", { reason: clause(obstacle) }) : t(why)}</Text>
          <Letters letters={missing} />
          <Group gap="xs">
            {obstacle ? null : gone ? (
              <Button onClick={() => change(() => commands.resetGlyphs(font.name, missing))}>{t("bringBack")}</Button>
            ) : overview.fit.on ? (
              <Button onClick={chooseDonor}>{t("findDonor")}</Button>
            ) : (
              <Button onClick={() => change(() => commands.setFontFit({ on: true }))}>{t("turnOn")}</Button>
            )}
            <Button
              variant="default"
              onClick={() => (lacking.some((it) => it.translated) ? goToLines({ missing }) : goToRow(first))}
            >
              {t("showLines")}
            </Button>
          </Group>
        </Verdict>
      )}
      {unshaped !== null && (
        <Verdict bad title={t("unshaped")}>
          <Text c="dimmed">{t("unshapedWhy")}</Text>
          <Group>
            <Button variant="default" onClick={() => goToRow(unshaped)}>
              {t("showFirst")}
            </Button>
          </Group>
        </Verdict>
      )}
      {added.length > 0 && (
        <Verdict title={t("added")}>
          <dl className={classes.added}>
            {added.map((group) => (
              <div key={source(group)}>
                <dt>{source(group)}</dt>
                <dd>
                  <Letters letters={group.characters} most={group.origin.kind === "respaced" ? 10 : 80} />
                </dd>
              </div>
            ))}
          </dl>
        </Verdict>
      )}
      {first === undefined && unshaped === null && added.length === 0 && (
        <Verdict title={t(settled, { names: font.feeds.join(", ") })} />
      )}
    </>
  );
}
