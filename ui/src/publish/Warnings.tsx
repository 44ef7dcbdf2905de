import { Box, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { Failure, PlayerSystem, ReleaseReview } from "../bindings";
import { useConflictCount } from "../conflicts/Count";
import { ErrorText } from "../errors/ErrorText";
import { Shortfalls } from "../install/pack";
import { Caution } from "../shared/Caution";
import { sentence } from "../shared/words";
import classes from "./Publish.module.css";
import { t } from "./strings";

interface WarningsProps {
  review: ReleaseReview;
  refusal: Failure | null;
  lacking: PlayerSystem[];
}

/** What a pack would say, and what stands in a release's way. */
export function Warnings({ review, refusal, lacking }: WarningsProps): ReactNode {
  const conflicts = useConflictCount();
  const count = conflicts + lacking.length + review.warnings.length + review.skipped.length;
  if (refusal === null && count === 0 && review.fixLeftOut === null) return null;
  return (
    <div className={classes.warnings}>
      {refusal === null ? (
        <Caution>
          <Box mt={-6}>
            <Shortfalls of={review} conflicts={conflicts} />
            {lacking.map((system) => (
              <Text key={system} mt={6}>
                {sentence({ code: "noInstaller", system })}
              </Text>
            ))}
          </Box>
        </Caution>
      ) : (
        <Caution title={t("refused")}>
          <ErrorText error={refusal} />
        </Caution>
      )}
    </div>
  );
}
