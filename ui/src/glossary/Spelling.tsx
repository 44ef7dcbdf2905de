import { Button, Card, Group, Pill, SimpleGrid, Stack, Text, TextInput, Title } from "@mantine/core";
import { CircleCheck, CircleDashed } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Spelling as Status } from "../bindings";
import { PathField } from "../shared/PathField";
import { useRead } from "../shared/queries";
import { Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { goToLines } from "../shell/navigation";
import { commands } from "../tauri";
import { DICTIONARY_FILES } from "./fromEditor";
import { t } from "./strings";

function Dictionary({ spelling }: { spelling: Status }): ReactNode {
  const { dictionary: name, chosen: isChosen, installed } = spelling;
  const [typed, setTyped] = useState<string>();
  const [busy, setBusy] = useState(false);
  const file = typed ?? (name === null || !isChosen ? installed : undefined) ?? "";
  async function choose(chosen: string | null): Promise<void> {
    setBusy(true);
    if ((await change(() => commands.setDictionary(chosen))) !== undefined) setTyped(undefined);
    setBusy(false);
  }
  return (
    <Card component="section" bg="transparent">
      <Stack gap="sm" align="stretch">
        <div>
          <Title order={2}>{t("dictionary")}</Title>
          <Text c="dimmed">{t("dictionaryHint")}</Text>
        </div>
        <Group gap={8} wrap="nowrap" role="status">
          {name === null ? <CircleDashed size={16} /> : <CircleCheck size={16} color="var(--sova-approved)" />}
          <Text fw={500}>{name === null ? t("off") : t("inUse", { name })}</Text>
        </Group>
        {name !== null && !isChosen && <Text c="dimmed">{t("fromComputer")}</Text>}
        {name === null && installed === null && <Text c="dimmed">{t("whereToGet")}</Text>}
        {name !== null && (
          <Group gap="xs">
            <Button variant="default" onClick={() => goToLines({ problem: { check: "spelling" } })}>
              {t("showMistakes")}
            </Button>
            <Button variant="default" onClick={() => choose(null)}>
              {t("turnOff")}
            </Button>
          </Group>
        )}
        <PathField
          label={t("dictionaryFile")}
          value={file}
          onChange={setTyped}
          picker={{ kind: "open", extensions: DICTIONARY_FILES }}
        />
        <Group>
          <Button variant="light" disabled={file === ""} loading={busy} onClick={() => choose(file)}>
            {t("use")}
          </Button>
        </Group>
      </Stack>
    </Card>
  );
}

function Words({ words }: { words: string[] }): ReactNode {
  const [typed, setTyped] = useState("");
  return (
    <Card component="section" bg="transparent">
      <Title order={2}>{t("words")}</Title>
      <Text c="dimmed">{t("wordsHint")}</Text>
      <form
        onSubmit={async (event) => {
          event.preventDefault();
          if ((await change(() => commands.addWords(typed))) === undefined) return;
          // The next word may have been begun meanwhile.
          setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
        }}
      >
        <Group gap="xs" my="sm" wrap="nowrap">
          <TextInput
            flex={1}
            aria-label={t("newWords")}
            placeholder={t("newWords")}
            spellCheck={false}
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
          <Button type="submit" variant="default" size="sm">
            {t("addWords")}
          </Button>
        </Group>
      </form>
      <Pill.Group>
        {words.map((word) => (
          <Pill
            key={word}
            bg="var(--sova-hover)"
            withRemoveButton
            removeButtonProps={{ "aria-label": t("removeNamed", { term: word }), "aria-hidden": false, tabIndex: 0 }}
            onRemove={() => change(() => commands.removeWord(word))}
          >
            {word}
          </Pill>
        ))}
      </Pill.Group>
    </Card>
  );
}

export function Spelling(): ReactNode {
  return (
    <Loaded query={useRead("spelling", [])}>
      {(spelling) => (
        <SimpleGrid cols={2} spacing="sm" maw={1200}>
          <Dictionary spelling={spelling} />
          <Words words={spelling.words} />
        </SimpleGrid>
      )}
    </Loaded>
  );
}
