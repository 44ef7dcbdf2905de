// The one dialog for what only the user can say about a game.
import { Button, Paper, Radio, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Answer, Progress, Question, Sample } from "../bindings";
import { type Next, offerDialogFix } from "../boxes/offerFix";
import { isFailure } from "../errors/failure";
import { useBlocked } from "../errors/toast";
import { Dialog, openDialog } from "../shared/dialogs";
import { change } from "../shared/saving";
import { runTask } from "../shared/tasks";
import { sentence } from "../shared/words";
import { type Channel, commands } from "../tauri";
import { t } from "./strings";

function Samples({ samples }: { samples: Sample[] }): ReactNode {
  if (samples.length === 0) return null;
  return (
    <Paper component="section" aria-label={t("samples")} bg="var(--sova-panel)" px="sm" py="xs">
      <Text size="xs" c="dimmed" mb={4}>
        {t("samples")}
      </Text>
      <Stack gap={6} mah={220} style={{ overflowY: "auto", overflowWrap: "anywhere" }}>
        {samples.map(({ text, before }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: samples may repeat, and never move
          <div key={at}>
            <Text>{text}</Text>
            {before !== null && (
              <Text size="xs" c="dimmed">
                {t("sampleBefore", { before })}
              </Text>
            )}
          </div>
        ))}
      </Stack>
    </Paper>
  );
}

const SIDES = ["translated", "original"] as const;

/** Nothing is chosen or focused beforehand, so a hurried Enter answers nothing. */
function QuestionDialog({ question, close }: { question: Question; close: (answer?: Answer) => void }): ReactNode {
  const { topic, samples, choices } = question;
  const [picked, setPicked] = useState<Answer>();
  const replacing = topic.about === "replace";
  const answer = replacing ? "replace" : picked;
  // An update or an install cannot go on with a translated game, so that answer only leads to advice.
  const goesOn = answer === undefined || choices.includes(answer);
  const hints = choices.includes("translated")
    ? { translated: t("keptHint"), original: t("sourceHint") }
    : { translated: t("verifyHint"), original: t("buildOnHint") };
  return (
    <Dialog
      title={t(replacing ? "replaceTitle" : "translatedTitle")}
      size="lg"
      onClose={close}
      submit={{
        label: t(replacing ? "replace" : goesOn ? "goOn" : "understood"),
        run: () => close(goesOn ? answer : undefined),
        disabled: answer === undefined,
      }}
    >
      <Stack gap="sm" tabIndex={-1} data-autofocus style={{ outline: "none" }}>
        <div style={{ maxHeight: 100, overflowY: "auto", overflowWrap: "anywhere" }}>
          {replacing ? (
            <Text>{t("replaceBody", { name: topic.name })}</Text>
          ) : (
            topic.files.map((doubt) => <Text key={doubt.file}>{sentence({ code: "doubt", ...doubt })}</Text>)
          )}
        </div>
        <Samples samples={samples} />
        {!replacing && (
          <Radio.Group
            aria-label={t("translatedTitle")}
            value={picked ?? null}
            onChange={(value) => setPicked(SIDES.find((side) => side === value))}
          >
            <Stack gap="xs">
              {SIDES.map((side) => (
                <Radio key={side} value={side} label={t(side)} description={hints[side]} />
              ))}
            </Stack>
          </Radio.Group>
        )}
      </Stack>
    </Dialog>
  );
}

/** Says whether the user answered. The job that asked has the answer when it is next run. */
async function ask(question: Question): Promise<boolean> {
  const answer = await openDialog<Answer>((close) => <QuestionDialog question={question} close={close} />);
  return answer !== undefined && (await change(() => commands.answer(question.id, answer).then(() => true))) === true;
}

/** For a preview that cannot be made without an answer. */
export function AnswerButton({ question }: { question: Question }): ReactNode {
  return (
    <Button variant="light" size="compact-sm" display="block" mt="xs" onClick={() => ask(question)}>
      {t("lookAndAnswer")}
    </Button>
  );
}

/** Like `runTask`, for work that may have questions. It is run again after each answer. */
export async function runAsking<Result>(
  title: string,
  work: (progress: Channel<Progress>) => Promise<Result>,
  next: Next = "offerPack",
): Promise<Result | undefined> {
  useBlocked.setState({ problems: null });
  const ended = await runTask(title, async (progress): Promise<{ result: Result } | (() => Promise<boolean>)> => {
    try {
      return { result: await work(progress) };
    } catch (error) {
      if (isFailure(error, "question")) return () => ask(error.question);
      if (isFailure(error, "fixUndecided")) return () => offerDialogFix(next);
      throw error;
    }
  });
  if (typeof ended !== "function") return ended?.result;
  return (await ended()) ? runAsking(title, work, next) : undefined;
}
