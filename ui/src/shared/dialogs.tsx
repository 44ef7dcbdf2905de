// Dialogs that are opened by a call and awaited, so that a flow of several steps reads top to bottom.
import { Button, Group, Modal, type ModalProps, Text } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import { create } from "zustand";
import { common } from "./strings";

type Close<Answer> = (answer?: Answer) => void;

const useDialogs = create<{ key: number; render: () => ReactNode }[]>(() => []);
let opened = 0;

/** Shows what `render` returns, usually a `Dialog`, until it calls `close`. Gives the answer, if any. */
export function openDialog<Answer>(render: (close: Close<Answer>) => ReactNode): Promise<Answer | undefined> {
  const key = opened++;
  const opener = document.activeElement;
  // While a dialog is loading, keys must not reach what is behind it.
  if (opener instanceof HTMLElement) opener.blur();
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

export function Dialogs(): ReactNode {
  return useDialogs().map(({ key, render }) => <Fragment key={key}>{render()}</Fragment>);
}

interface DialogProps extends Omit<ModalProps, "opened" | "onSubmit"> {
  title: string;
  /** The main button, which Enter also presses. Without it the dialog has no buttons. */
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
  return (
    <Modal opened onClose={() => onClose()} returnFocus={false} {...props}>
      <form
        ref={takeFocus}
        onSubmit={(event) => {
          event.preventDefault();
          submit?.run();
        }}
      >
        {children}
        {submit && (
          <Group justify="flex-end" gap="xs" mt="lg">
            <Button variant="default" size="sm" onClick={() => onClose()}>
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
