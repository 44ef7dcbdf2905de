import { Button, Card, Group, NativeSelect, SimpleGrid, Stack, Switch, Text, TextInput, Title } from "@mantine/core";
import { ArrowRight, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { Ban, HouseStyle, Marks } from "../bindings";
import { IconButton } from "../shared/IconButton";
import { usePreferences } from "../shared/preferences";
import { useRead } from "../shared/queries";
import { Loaded } from "../shared/States";
import { change } from "../shared/saving";
import { goToLines } from "../shell/navigation";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { DASHES, markLabel, QUOTES } from "./marks";
import { t } from "./strings";

function MarksCard({ style: { chosen, usualQuotes, usualDash } }: { style: HouseStyle }): ReactNode {
  const typesetting = usePreferences((preferences) => preferences.typesetting);
  const field = (name: keyof Marks, choices: readonly string[], usual: string) => ({
    label: t(name),
    value: chosen[name] ?? "",
    data: [
      { value: "", label: t("asLanguage", { marks: markLabel(usual) }) },
      ...choices.map((value) => ({ value, label: markLabel(value) })),
    ],
    onChange: ({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }) =>
      change(() => commands.setMarks({ ...chosen, [name]: value || null })),
  });
  return (
    <Card component="section" bg="transparent">
      <Stack gap="sm">
        <div>
          <Title order={2}>{t("marks")}</Title>
          <Text c="dimmed">{t("marksHint")}</Text>
        </div>
        <NativeSelect {...field("quotes", QUOTES, usualQuotes)} />
        <NativeSelect {...field("dash", DASHES, usualDash)} />
        <Switch
          label={t("typesetting")}
          description={t("typesettingHint")}
          checked={typesetting}
          onChange={() => usePreferences.setState({ typesetting: !typesetting })}
        />
      </Stack>
    </Card>
  );
}

async function allow(words: string): Promise<void> {
  const made = await change(() => commands.allowWords(words));
  if (made) notifyUndoable(t("allowed", { words }), made);
}

const BLANK: Ban = { words: "", instead: "" };

function Bans({ bans }: { bans: Ban[] }): ReactNode {
  const [typed, setTyped] = useState(BLANK);
  const first = useRef<HTMLInputElement>(null);
  const field = (name: keyof Ban, label: string) => ({
    flex: 1,
    "aria-label": label,
    placeholder: label,
    spellCheck: false,
    value: typed[name],
    onChange: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
      setTyped({ ...typed, [name]: value }),
  });
  return (
    <Card component="section" bg="transparent">
      <Title order={2}>{t("bans")}</Title>
      <Text c="dimmed">{t("bansHint")}</Text>
      <form
        onSubmit={async (event) => {
          event.preventDefault();
          // The next word may be begun before this one is stored.
          setTyped(BLANK);
          first.current?.focus();
          if ((await change(() => commands.banWords(typed))) === undefined) setTyped(typed);
        }}
      >
        <Group gap="xs" my="sm" wrap="nowrap">
          <TextInput ref={first} {...field("words", t("bannedWords"))} />
          <TextInput {...field("instead", t("instead"))} />
          <Button type="submit" variant="default" size="sm" flex="none" disabled={typed.words.trim() === ""}>
            {t("ban")}
          </Button>
        </Group>
      </form>
      {bans.map(({ words, instead }) => (
        <Group key={words} gap={6} wrap="nowrap" style={{ overflowWrap: "anywhere" }}>
          <Text fw={500}>{words}</Text>
          {instead !== "" && <ArrowRight size={12} color="var(--mantine-color-dimmed)" style={{ flex: "none" }} />}
          <Text flex={1}>{instead}</Text>
          <IconButton
            icon={Trash2}
            label={t("allow", { words })}
            onClick={({ detail }) => detail < 2 && allow(words)}
          />
        </Group>
      ))}
      {bans.length > 0 && (
        <Group mt="sm">
          <Button variant="default" onClick={() => goToLines({ problem: { check: "bannedWord" } })}>
            {t("showBanned")}
          </Button>
        </Group>
      )}
    </Card>
  );
}

export function Style(): ReactNode {
  return (
    <Loaded query={useRead("houseStyle", [])}>
      {(style) => (
        <SimpleGrid cols={2} spacing="sm" maw={1200}>
          <MarksCard style={style} />
          <Bans bans={style.bans} />
        </SimpleGrid>
      )}
    </Loaded>
  );
}
