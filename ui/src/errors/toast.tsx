import { notifications } from "@mantine/notifications";
import { create } from "zustand";
import type { LineProblem } from "../bindings";
import { ErrorText } from "./ErrorText";
import { isFailure } from "./failure";

/** The lines that stopped the latest pack or release. They are shown in a bar, which no toast takes away. */
export const useBlocked = create<{ problems: LineProblem[] | null }>(() => ({ problems: null }));

/** A toast that stays until it is closed or another takes its place. Cancelling is no error, so it shows nothing. */
export function showError(error: unknown, title?: string, id?: string): void {
  if (isFailure(error, "cancelled")) return;
  notifications.clean();
  if (isFailure(error, "blocked")) {
    useBlocked.setState({ problems: error.problems });
    return;
  }
  notifications.show({
    ...(id !== undefined && { id }),
    title,
    color: "red",
    autoClose: false,
    message: <ErrorText error={error} onAction={() => notifications.clean()} />,
  });
}

/** Takes away the toast with this id, once what it says is no longer so. */
export function hideError(id: string): void {
  notifications.hide(id);
}
