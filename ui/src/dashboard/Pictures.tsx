import { Group, Progress, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { GROUPS, type GroupName, goToPictures } from "../assets/groups";
import { formatNumber } from "../shared/i18n";
import { useRead } from "../shared/queries";
import classes from "./Dashboard.module.css";
import { Card } from "./parts";
import { t } from "./strings";

/** How many of the pictures with words are replaced. Each number opens its pictures. */
export function Pictures(): ReactNode {
  const pictures = useRead("pictures", []).data ?? [];
  if (pictures.length === 0) return null;
  const count = (group: GroupName): number => pictures.filter(GROUPS[group]).length;
  const [marked, done] = [count("words"), count("words") - count("waiting")];
  const figures = (["words", "waiting", "suggested", "all"] as const).map((group) => {
    const [name, value] = [t(`${group}Pictures`), formatNumber(count(group))];
    return (
      <Text key={group} c="dimmed">
        {name}{" "}
        {count(group) === 0 ? (
          value
        ) : (
          <button
            type="button"
            className={classes.figure}
            aria-label={`${name}: ${value}`}
            onClick={() => goToPictures(group)}
          >
            {value}
          </button>
        )}
      </Text>
    );
  });
  const progress = marked === 0 ? t("noneMarked") : t("picturesDone", { done, marked });
  return (
    <Card title={t("pictures")} columns={12} aside={<Text c="dimmed">{progress}</Text>}>
      {marked > 0 && <Progress value={(100 * done) / marked} color="teal" mb="xs" aria-label={progress} />}
      <Group gap="xl">{figures}</Group>
    </Card>
  );
}
