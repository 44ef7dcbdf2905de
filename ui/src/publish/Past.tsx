import { Button, CopyButton, Text } from "@mantine/core";
import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import type { PastRelease } from "../bindings";
import { Card } from "../dashboard/parts";
import { formatTime } from "../shared/i18n";
import classes from "./Publish.module.css";
import { t } from "./strings";

/** Each release with its announcement, newest first. */
export function Past({ past }: { past: PastRelease[] }): ReactNode {
  return (
    <Card title={t("past")} columns={12}>
      {past.map(({ release: { author, time }, announcement }) => (
        <article key={time} className={classes.past}>
          <p>{announcement}</p>
          <div>
            <CopyButton value={announcement}>
              {({ copied, copy }) => (
                <Button
                  variant="default"
                  leftSection={copied ? <Check size={14} /> : <Copy size={14} />}
                  onClick={copy}
                >
                  {t(copied ? "copied" : "copy")}
                </Button>
              )}
            </CopyButton>
            <Text size="xs" c="dimmed" mt={4}>
              {[author, formatTime(new Date(time))].filter(Boolean).join(" · ")}
            </Text>
          </div>
        </article>
      ))}
    </Card>
  );
}
