import { Button, Group, Stack, Text, Textarea } from "@mantine/core";
import { Check, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Remark, Row } from "../../bindings";
import { IconButton } from "../../shared/IconButton";
import { useRead } from "../../shared/queries";
import { change, decide } from "../../shared/saving";
import { onKeys } from "../../shell/chords";
import { commands } from "../../tauri";
import { focusEditor } from "../editor/handle";
import { setDraft, useLines } from "../store";
import { Byline } from "./Byline";
import { Panel } from "./Panel";
import classes from "./Panels.module.css";
import { t } from "./strings";

export function focusCommentField(): void {
  document.getElementById("new-comment")?.focus();
}

function submit(field: HTMLTextAreaElement): void {
  field.form?.requestSubmit();
}

/** As in a chat: Enter sends, and Shift+Enter starts a new line. */
export const SENDING_KEYS = { Enter: submit, "Ctrl+Enter": submit };

function Comment({ line, comment }: { line: string; comment: Remark }): ReactNode {
  const { id, text, resolved } = comment;
  return (
    <article>
      <Group gap={0} wrap="nowrap">
        <Byline {...comment} />
        <IconButton
          size="sm"
          icon={Check}
          label={t("resolve")}
          pressed={resolved}
          onClick={() => change(() => commands.resolveComment(line, id, !resolved), "line")}
        />
        <IconButton
          size="sm"
          icon={Trash2}
          label={t("removeComment")}
          onClick={() => change(() => commands.removeComment(line, id), "line")}
        />
      </Group>
      <Text className={classes.text} c={resolved ? "dimmed" : undefined}>
        {text}
      </Text>
    </article>
  );
}

/** Unresolved comments also show beside the suggestions, where a translator is looking. */
export function OpenComments({ row, comments }: { row: Row; comments: Remark[] }): ReactNode {
  if (comments.length === 0) return null;
  return (
    <Panel title={t("comments")}>
      <Stack gap="xs">
        {comments.map((comment) => (
          <Comment key={comment.id} line={row.id} comment={comment} />
        ))}
      </Stack>
    </Panel>
  );
}

export function Comments({ row }: { row: Row }): ReactNode {
  const comments = useRead("comments", [row.id]).data;
  // The panels follow the editor after a pause, and what is typed must not.
  const line = useLines(({ active }) => active?.id) ?? row.id;
  const draft = useLines(({ drafts }) => drafts[line] ?? "");
  function post(): void {
    const text = useLines.getState().drafts[line] ?? "";
    if (text.trim() === "") return;
    decide(() => commands.addComment(line, text));
    setDraft(line, "");
    focusEditor();
  }
  return (
    <Stack gap="sm" p={12} style={{ overflowWrap: "anywhere" }}>
      {comments?.length === 0 && <Text c="dimmed">{t("noComments")}</Text>}
      {comments?.map((comment) => (
        <Comment key={comment.id} line={row.id} comment={comment} />
      ))}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          post();
        }}
      >
        <Textarea
          id="new-comment"
          aria-label={t("newComment")}
          placeholder={t("newComment")}
          rows={3}
          value={draft}
          onChange={(event) => setDraft(line, event.currentTarget.value)}
          onKeyDown={onKeys({ ...SENDING_KEYS, Escape: focusEditor })}
        />
        <Group justify="space-between" wrap="nowrap" gap="xs" mt={6}>
          <Text fz={11} c="dimmed">
            {t("enterPosts")}
          </Text>
          <Button type="submit" variant="light" flex="none" disabled={draft.trim() === ""}>
            {t("post")}
          </Button>
        </Group>
      </form>
    </Stack>
  );
}
