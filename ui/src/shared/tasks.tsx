// Long work: one piece at a time, behind a dialog that shows its progress and can stop it.
import { Button, Group, Modal, Progress as ProgressBar, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { create } from "zustand";
import type { Progress } from "../bindings";
import { Channel, commands } from "../tauri";
import { defineStrings } from "./i18n";
import { change } from "./saving";
import { common } from "./strings";

const t = defineStrings("tasks", {
  starting: { en: "Starting…", uk: "Починаємо…" },
  reading: { en: "Reading", uk: "Читаємо" },
  scanning: { en: "Scanning", uk: "Переглядаємо" },
  checking: { en: "Checking", uk: "Перевіряємо" },
  building: { en: "Building", uk: "Збираємо" },
  writing: { en: "Writing", uk: "Записуємо" },
  drafting: { en: "Drafting with", uk: "Чернетки складає" },
  pausing: { en: "Pausing, as the server asks, for", uk: "На прохання сервера чекаємо на" },
  waiting: { en: "Close the game: waiting for", uk: "Закрийте гру: чекаємо на" },
});

/** Work that ends sooner than this shows no dialog. */
const SHOW_AFTER_MS = 150;

interface Running {
  title: string | null;
  progress: Progress | null;
  cancelling: boolean;
}

const IDLE: Running = { title: null, progress: null, cancelling: false };
const useRunning = create<Running>(() => IDLE);

/** Like `change`, for a command that takes a progress channel. Gives `undefined` if it fails or is cancelled. */
export function runTask<Result>(
  title: string,
  work: (progress: Channel<Progress>) => Promise<Result>,
): Promise<Result | undefined> {
  return change(async () => {
    useRunning.setState(IDLE);
    const show = setTimeout(() => useRunning.setState({ title }), SHOW_AFTER_MS);
    try {
      return await work(new Channel((progress) => useRunning.setState({ progress })));
    } finally {
      clearTimeout(show);
      useRunning.setState({ title: null });
    }
  });
}

function cancel(): void {
  useRunning.setState({ cancelling: true });
  void commands.cancelTask();
}

export function TaskDialog(): ReactNode {
  const { title, progress, cancelling } = useRunning();
  const share = progress !== null && progress.total > 0 ? progress.done / progress.total : null;
  return (
    <Modal
      opened={title !== null}
      onClose={cancel}
      title={title}
      withCloseButton={false}
      closeOnClickOutside={false}
      transitionProps={{ duration: 0 }}
      zIndex={300}
      data-topmost
    >
      <ProgressBar value={100 * (share ?? 1)} animated={share === null} aria-label={title ?? ""} />
      <Group justify="space-between" wrap="nowrap" mt="md">
        <Text c="dimmed" truncate role="status">
          {progress === null ? t("starting") : `${t(progress.stage)} ${progress.file}`}
        </Text>
        <Button variant="default" flex="none" onClick={cancel} disabled={cancelling}>
          {common(cancelling ? "cancelling" : "cancel")}
        </Button>
      </Group>
    </Modal>
  );
}
