// The top row: how far the work is, what waits for someone, and what the game holds.
import { Group, Progress, Text } from "@mantine/core";
import { CircleAlert, CircleCheck, CircleDashed, History, MessageSquare, OctagonX, Split } from "lucide-react";
import type { ReactNode } from "react";
import type { Figures, Installed } from "../bindings";
import { formatShare } from "../shared/i18n";
import { StateIcon } from "../shared/StateIcon";
import { common } from "../shared/strings";
import classes from "./Dashboard.module.css";
import { Card, Figure, FigureRow, TRANSLATED, type Unit } from "./parts";
import { t } from "./strings";

interface SummaryProps {
  figures: Figures;
  unit: Unit;
}

function Share({ figures, unit, part }: SummaryProps & { part: "translated" | "approved" }): ReactNode {
  const title = part === "translated" ? t("translated") : common("approved");
  const filter = { states: part === "translated" ? TRANSLATED : [part] };
  const { total, [part]: done } = figures[unit];
  return (
    <Card title={title} columns={3}>
      <div className={classes.share}>
        <Figure name={title} value={done} filter={filter}>
          {formatShare(done, total)}
        </Figure>
      </div>
      <Progress.Root size={5} mb={8} aria-hidden>
        <Progress.Section
          value={(100 * done) / Math.max(total, 1)}
          color={`var(--sova-${part === "approved" ? part : "accent"})`}
        />
      </Progress.Root>
      {(["lines", "words"] as const).map((each) => (
        <div key={each} className={classes.pair}>
          <span>{t(each)}</span>
          <span>
            <Figure name={`${title}, ${t(each)}`} value={figures[each][part]} filter={filter} /> {t("of")}{" "}
            <Figure name={`${t("total")}, ${t(each)}`} value={figures[each].total} filter={{}} />
          </span>
        </div>
      ))}
    </Card>
  );
}

function InGame({ installed: { state } }: { installed: Installed }): ReactNode {
  const [Icon, color] =
    state === "latest"
      ? [CircleCheck, "approved"]
      : state === "stock" || state === "noGame"
        ? [CircleDashed, "untranslated"]
        : [CircleAlert, "warning"];
  return (
    <Group gap={8} wrap="nowrap" flex={1} pb={4}>
      <Icon size={22} color={`var(--sova-${color})`} />
      <Text size="md" fw={500} lh={1.3}>
        {t(state)}
      </Text>
    </Group>
  );
}

export function Summary({ figures, unit }: SummaryProps): ReactNode {
  const { lines, outdated, commented, conflicts, problems } = figures;
  const waiting = {
    untranslated: lines.total - lines.translated - lines.machine,
    machine: lines.machine,
    review: lines.review,
  };
  return (
    <>
      <Share figures={figures} unit={unit} part="translated" />
      <Share figures={figures} unit={unit} part="approved" />
      <Card title={t("attention")} columns={3}>
        {(["untranslated", "machine", "review"] as const)
          .filter((state) => state !== "machine" || lines.machine > 0)
          .map((state) => (
            <FigureRow
              key={state}
              icon={<StateIcon state={state} />}
              name={common(state)}
              value={waiting[state]}
              filter={{ states: [state] }}
            />
          ))}
        <FigureRow icon={<History size={15} />} name={t("outdated")} value={outdated} filter={{ outdated: true }} />
        <FigureRow
          icon={<MessageSquare size={15} />}
          name={t("commented")}
          value={commented}
          filter={{ commented: true }}
        />
        {conflicts > 0 && (
          <FigureRow
            icon={<Split size={15} color="var(--sova-warning)" />}
            name={t("conflicts")}
            value={conflicts}
            filter="conflicts"
          />
        )}
      </Card>
      <Card title={t("game")} columns={3}>
        <InGame installed={figures.installed} />
        <FigureRow
          icon={<OctagonX size={15} color={problems.blocking > 0 ? "var(--sova-error)" : undefined} />}
          name={t("blocking")}
          value={problems.blocking}
          filter={{ problem: "blocking" }}
        />
      </Card>
    </>
  );
}
