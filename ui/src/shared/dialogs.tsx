// Dialogs that are opened by a call and awaited, so that a flow of several steps reads top to bottom.
import { Button, Group, Modal, type ModalProps, Text } from "@mantine/core";
import { createContext, type ReactNode, useContext, useRef, useState } from "react";
import { create } from "zustand";
import { common } from "./strings";
import { keysWaitFor } from "./typeAhead";

type Close<Answer> = (answer?: Answer) => void;

const useDialogs = create<{ key: number; render: () => ReactNode }[]>(() => []);
let opened = 0;

/** Keys wait no longer than this for a dialog that fails to come. */
const LOADS_WITHIN_MS = 2000;

function focusArrives(): Promise<void> {
  const listening = new AbortController();
  return new Promise<void>((resolve) => {
    addEventListener("focusin", () => resolve(), { signal: listening.signal });
    setTimeout(resolve, LOADS_WITHIN_MS);
  }).finally(() => listening.abort());
}

/** Shows what `render` returns, usually a `Dialog`, until it calls `close`. Gives the answer, if any. */
export function openDialog<Answer>(render: (close: Close<Answer>) => ReactNode): Promise<Answer | undefined> {
  const key = opened++;
  const opener = document.activeElement;
  // Keys that are pressed while a dialog is loading are the dialog's.
  if (opener instanceof HTMLElement) opener.blur();
  void keysWaitFor(focusArrives());
  return new Promise((resolve) => {
    const close: Close<Answer> = (answer) => {
      useDialogs.setState((dialogs) => dialogs.filter((dialog) => dialog.key !== key), true);
      if (opener instanceof HTMLElement) opener.focus();
      resolve(answer);
    };
    useDialogs.setState((dialogs) => [...dialogs, { key, render: () => render(close) }], true);
  });
}

export function topDialog(): Element | undefined {
  const open = [...document.querySelectorAll("[aria-modal=true]")];
  return open.find((dialog) => dialog.closest("[data-topmost]")) ?? open.at(-1);
}

/** Every open dialog hears Escape, which is meant for the top one. */
const IsOnTop = createContext(true);

export function Dialogs(): ReactNode {
  return useDialogs().map(({ key, render }, at, all) => (
    <IsOnTop key={key} value={at === all.length - 1}>
      {render()}
    </IsOnTop>
  ));
}

interface DialogProps extends Omit<ModalProps, "opened" | "onSubmit"> {
  title: string;
  /** The main button, which Enter also presses. It rests until what `run` returns has ended. */
  submit?: { label: string; run: () => unknown; disabled?: boolean; color?: string; focused?: boolean };
}

function focusButton(button: HTMLButtonElement | null): void {
  button?.focus();
}

/** The modal moves the focus only after a timeout, and a quick Enter would press the button behind it again. */
function takeFocus(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
}

export function Dialog({ submit, onClose, children, ...props }: DialogProps): ReactNode {
  const isOnTop = useContext(IsOnTop);
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  async function run(): Promise<void> {
    if (submit === undefined || submit.disabled || running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await submit.run();
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  // Escape is then meant for the progress or the question that the work has put on top.
  const dismiss = (): unknown => running.current || onClose();
  return (
    <Modal opened onClose={dismiss} closeOnEscape={isOnTop} returnFocus={false} {...props}>
      <form
        ref={takeFocus}
        onSubmit={(event) => {
          event.preventDefault();
          void run();
        }}
      >
        {children}
        {submit && (
          <Group justify="flex-end" gap="xs" mt="lg">
            <Button variant="default" size="sm" onClick={dismiss} disabled={busy}>
              {common("cancel")}
            </Button>
            <Button
              type="submit"
              size="sm"
              color={submit.color}
              disabled={submit.disabled}
              data-autofocus={submit.focused || undefined}
              ref={submit.focused && !submit.disabled ? focusButton : undefined}
            >
              {submit.label}
            </Button>
          </Group>
        )}
      </form>
    </Modal>
  );
}

interface Question {
  title: string;
  body: ReactNode;
  /** What the agreeing button says. */
  label: string;
  danger?: boolean;
}

export async function confirm({ title, body, label, danger }: Question): Promise<boolean> {
  const agreed = await openDialog<true>((close) => (
    <Dialog
      title={title}
      onClose={close}
      submit={{ label, run: () => close(true), color: danger ? "red" : undefined, focused: !danger }}
    >
      <Text component="div">{body}</Text>
    </Dialog>
  ));
  return agreed === true;
}
