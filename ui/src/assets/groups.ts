import { create } from "zustand";
import type { PictureEntry } from "../bindings";
import { change } from "../shared/saving";
import { goTo } from "../shell/navigation";
import { commands } from "../tauri";

export const GROUPS = {
  all: () => true,
  words: (picture) => picture.hasWords,
  suggested: (picture) => picture.suggested,
  replaced: (picture) => picture.replacement !== null,
  waiting: (picture) => picture.hasWords && picture.replacement === null,
} satisfies Record<string, (picture: PictureEntry) => boolean>;
export type GroupName = keyof typeof GROUPS;

/** The group that the Pictures screen opens on, once. */
export const useWantedGroup = create<GroupName>(() => "all");

export function goToPictures(group: GroupName): void {
  useWantedGroup.setState(group, true);
  goTo("pictures");
}

export async function mark({ address }: PictureEntry, on: boolean): Promise<void> {
  await change(() => commands.markPictures([address], on), "line");
}
