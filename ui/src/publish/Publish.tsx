import { Button, Checkbox, Group, Stack, Textarea, TextInput, Tooltip } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { Megaphone } from "lucide-react";
import { type ChangeEvent, type ReactNode, useState } from "react";
import type { ReleaseLog, ReleaseOptions } from "../bindings";
import board from "../dashboard/Dashboard.module.css";
import { Card } from "../dashboard/parts";
import { useRead } from "../shared/queries";
import { Screen } from "../shared/Screen";
import { Loaded } from "../shared/States";
import { common } from "../shared/strings";
import { useProject } from "../shell/navigation";
import { Changes, isUnchanged } from "./Changes";
import { Past } from "./Past";
import { release } from "./release";
import { t } from "./strings";
import { Warnings } from "./Warnings";

type Typed = Partial<Omit<ReleaseOptions, "machine">>;

function Form({ log }: { log: ReleaseLog }): ReactNode {
  const { folder } = useProject();
  // What is typed waits for the release, while its author goes off to mend a line.
  const [typed, setTyped] = useLocalStorage<Typed>({
    key: `release ${folder}`,
    defaultValue: {},
    getInitialValueInEffect: false,
  });
  // It is asked for anew at each release.
  const [machine, setMachine] = useState(false);
  const approvedOnly = typed.approvedOnly ?? log.next.approvedOnly;
  const reviewed = useRead("reviewRelease", [approvedOnly, machine], { keepPrevious: true });
  const [review, refusal] = reviewed.data ?? [];
  const drafts = useRead("completion", []).data?.lines.machine ?? 0;

  // With nothing new, the same version is made again, say as the other kind of file.
  const last = review && isUnchanged(review) ? log.past[0]?.release : undefined;
  const options = { ...log.next, ...(last && { version: last.version, notes: last.notes }), ...typed, machine };
  const field = (name: "name" | "version" | "credits" | "notes"): object => ({
    label: t(name),
    value: options[name],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setTyped({ ...typed, [name]: event.currentTarget.value }),
  });
  async function make(extension: "zip" | "sova"): Promise<void> {
    if (await release(options, extension)) setTyped({});
  }

  return (
    <Screen
      title={t("title")}
      description={t("description")}
      actions={
        <>
          <Tooltip label={t("patchHint")}>
            <Button variant="default" disabled={refusal !== null} onClick={() => make("sova")}>
              {t("makePatch")}
            </Button>
          </Tooltip>
          <Button leftSection={<Megaphone size={14} />} disabled={refusal !== null} onClick={() => make("zip")}>
            {t("makeArchive")}
          </Button>
        </>
      }
    >
      <div className={board.grid}>
        {review && <Warnings review={review} refusal={refusal ?? null} lacking={log.lacking} />}
        <Card title={t("thisRelease")} columns={5}>
          <Stack gap="xs">
            <Group wrap="nowrap" gap="xs">
              <TextInput {...field("name")} flex={1} maxLength={200} />
              <TextInput {...field("version")} w={90} maxLength={50} />
            </Group>
            <Textarea {...field("credits")} rows={2} maxLength={10_000} />
            <Textarea {...field("notes")} rows={3} />
            <Checkbox
              mt={4}
              label={t("approvedOnly")}
              description={t("approvedHint")}
              checked={approvedOnly}
              onChange={() => setTyped({ ...typed, approvedOnly: !approvedOnly })}
            />
            {drafts > 0 && !approvedOnly && (
              <Checkbox
                label={t("withMachine", { lines: common("lines", { count: drafts }) })}
                checked={machine}
                onChange={() => setMachine(!machine)}
              />
            )}
          </Stack>
        </Card>
        <div style={{ gridColumn: "span 7", display: "grid" }}>
          <Loaded query={reviewed}>{([review]) => <Changes review={review} />}</Loaded>
        </div>
        {log.past.length > 0 && <Past past={log.past} />}
      </div>
    </Screen>
  );
}

export default function Publish(): ReactNode {
  return <Loaded query={useRead("releaseLog", [])}>{(log) => <Form log={log} />}</Loaded>;
}
