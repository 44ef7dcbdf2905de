import {
  Anchor,
  Checkbox,
  Code,
  Group,
  NumberInput,
  PasswordInput,
  SegmentedControl,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Drafted, Scope, Server } from "../bindings";
import { Caution } from "../shared/Caution";
import { Dialog } from "../shared/dialogs";
import { notify } from "../shared/notify";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { common } from "../shared/strings";
import { runTask } from "../shared/tasks";
import { clause, sentence } from "../shared/words";
import { commands } from "../tauri";
import { t } from "./strings";

export type Extent = "line" | "listed" | "selected" | "everything";

interface DraftDialogProps {
  scopes: [Extent, Scope][];
  /** The place among `scopes` of the one that is chosen at first. */
  first: number;
  close: () => void;
}

const lines = (count: number): string => common("lines", { count });

function Shortfall({ drafted: { refused, left, stopped } }: { drafted: Drafted }): ReactNode {
  const [example] = refused;
  return (
    <>
      {stopped !== null && stopped.code !== "cancelled" && `${sentence(stopped)} `}
      {example && `${t("refused", { lines: lines(refused.length), line: example.line, why: clause(example.fault) })} `}
      {left > 0 && t("left", { lines: lines(left) })}
    </>
  );
}

function Form({ scopes, first, close, last }: DraftDialogProps & { last: Server }): ReactNode {
  const [server, setServer] = useState(last);
  const [chosen, setChosen] = useState(first);
  const [key, setKey] = useState("");
  const [again, setAgain] = useState(false);
  const [failed, setFailed] = useState<Drafted | null>(null);
  const scope = scopes[chosen]?.[1] ?? { lines: [] };
  const { data: outlook } = useRead("draftOutlook", [server, scope, again], { keepPrevious: true });
  const set = (changed: Partial<Server>): void => setServer({ ...server, ...changed });

  async function draft(): Promise<void> {
    if (key !== "" && (await change(() => commands.keepServerKey(server, key))) === undefined) return;
    setKey("");
    const drafted = await runTask(t("drafting"), (progress) => commands.draft(server, scope, again, progress));
    if (drafted === undefined) return;
    // The address, the model or the key is then mended here.
    if (drafted.stored === 0 && drafted.refused.length + drafted.left > 0) return setFailed(drafted);
    close();
    const warning = drafted.refused.length + drafted.left > 0;
    notify(warning ? <Shortfall drafted={drafted} /> : t("theirs"), {
      title: t("drafted", { lines: lines(drafted.stored) }),
      warning,
    });
  }

  const isNamed = last.url !== "";
  const disabled = server.url.trim() === "" || server.model.trim() === "" || outlook?.lines === 0;
  return (
    <Dialog
      title={t("title")}
      size="lg"
      onClose={close}
      submit={{ label: t("draft"), run: draft, disabled, focused: isNamed && server === last }}
    >
      <Stack gap="sm">
        <SegmentedControl
          fullWidth
          value={String(chosen)}
          onChange={(value) => setChosen(Number(value))}
          data={scopes.map(([extent], at) => ({ value: String(at), label: t(extent) }))}
        />
        <TextInput
          label={t("url")}
          description={t("urlHint")}
          placeholder="http://localhost:11434/v1"
          spellCheck={false}
          value={server.url}
          onChange={(event) => set({ url: event.currentTarget.value })}
          data-autofocus={!isNamed || undefined}
        />
        <Group gap="xs" wrap="nowrap" align="flex-start">
          <TextInput
            label={t("model")}
            flex={1}
            spellCheck={false}
            value={server.model}
            onChange={(event) => set({ model: event.currentTarget.value })}
          />
          <PasswordInput
            label={t("key")}
            flex={1}
            size="sm"
            autoComplete="off"
            placeholder={t(outlook?.hasKey ? "hasKey" : "noKey")}
            value={key}
            onChange={(event) => setKey(event.currentTarget.value)}
          />
          <NumberInput
            label={t("patience")}
            w={110}
            min={1}
            max={3600}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            defaultValue={last.patience}
            onChange={(seconds) => set({ patience: Math.min(Number(seconds) || last.patience, 3600) })}
          />
        </Group>
        <Group justify="space-between">
          <Checkbox label={t("again")} checked={again} onChange={() => setAgain(!again)} />
          {outlook?.hasKey && (
            <Anchor
              component="button"
              type="button"
              size="xs"
              onClick={() => change(() => commands.keepServerKey(server, ""))}
            >
              {t("forgetKey")}
            </Anchor>
          )}
        </Group>
        {outlook && (
          <Text role="status" style={{ overflowWrap: "anywhere" }}>
            {outlook.lines === 0
              ? t("nothing")
              : outlook.address === null
                ? t("unnamed")
                : t(outlook.local ? "staysHere" : "leaves", { lines: lines(outlook.lines), address: outlook.address })}
          </Text>
        )}
        {outlook !== undefined && outlook.lines > 0 && (
          <details>
            <Text component="summary" size="xs" c="dimmed" style={{ cursor: "pointer" }}>
              {t("firstRequest", { requests: outlook.requests })}
            </Text>
            <Code block mt={6} mah={160} style={{ whiteSpace: "pre-wrap", overflowY: "auto" }}>
              {outlook.first}
            </Code>
          </details>
        )}
        {failed && (
          <Caution>
            <Shortfall drafted={failed} />
          </Caution>
        )}
      </Stack>
    </Dialog>
  );
}

export default function DraftDialog(props: DraftDialogProps): ReactNode {
  const { data: last } = useRead("draftServer", []);
  return last && <Form {...props} last={last} />;
}
