import { SegmentedControl, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { ReleaseDifference, ReleaseReview } from "../bindings";
import { Card } from "../dashboard/parts";
import { formatNumber } from "../shared/i18n";
import { common } from "../shared/strings";
import { say } from "../shared/words";
import { goToRow } from "../shell/navigation";
import classes from "./Publish.module.css";
import { t } from "./strings";

const KINDS = ["added", "changed", "lost"] as const;

export function isUnchanged({ changes: { tally } }: ReleaseReview): boolean {
  return KINDS.every((kind) => tally[kind] === 0) && tally.gone === 0 && tally.extras.length === 0;
}

function Row({ difference: { line, source, before, after, loss } }: { difference: ReleaseDifference }): ReactNode {
  return (
    <li>
      <button type="button" title={line} onClick={() => goToRow(line)}>
        <small>{source}</small>
        {before !== null && <del>{before}</del>}
        {after !== null && <span>{after}</span>}
        {loss !== null && <em>{say(loss)}</em>}
      </button>
    </li>
  );
}

/** What players of the last release would gain and lose. */
export function Changes({ review: { since, lines, changes } }: { review: ReleaseReview }): ReactNode {
  const { tally } = changes;
  const [picked, setPicked] = useState<string>();
  const filled = KINDS.filter((kind) => tally[kind] > 0);
  // Losses are shown first.
  const kind = filled.find((it) => it === picked) ?? filled.at(-1);
  return (
    <Card
      title={since === null ? t("first") : t("since", { release: since })}
      columns={1}
      aside={
        <Text c="dimmed" flex="none">
          {t("inAll", { lines: common("lines", { count: lines }) })}
        </Text>
      }
    >
      {since !== null && kind !== undefined && (
        <SegmentedControl
          aria-label={t("kinds")}
          mt={4}
          value={kind}
          onChange={setPicked}
          data={KINDS.map((value) => ({
            value,
            disabled: tally[value] === 0,
            label: (
              <span className={value === "lost" && tally.lost > 0 ? classes.lost : undefined}>
                {`${t(value)}: ${formatNumber(tally[value])}`}
              </span>
            ),
          }))}
        />
      )}
      {kind === undefined ? (
        <Text c="dimmed">{since !== null && t("same")}</Text>
      ) : (
        <ul key={kind} className={classes.lines}>
          {changes[kind].map((difference) => (
            <Row key={difference.line} difference={difference} />
          ))}
          {tally[kind] > changes[kind].length && (
            <Text component="li" c="dimmed" p={6}>
              {t("andMore", { more: tally[kind] - changes[kind].length })}
            </Text>
          )}
        </ul>
      )}
      {tally.gone > 0 && <Text mt={4}>{t("gone", { lines: common("lines", { count: tally.gone }) })}</Text>}
      {since !== null &&
        tally.extras.map((extra) => (
          <Text key={extra.what} mt={4}>
            {say({ code: "extraChange", ...extra })}
          </Text>
        ))}
    </Card>
  );
}
