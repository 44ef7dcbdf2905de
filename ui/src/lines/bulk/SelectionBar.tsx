import { Divider, Text } from "@mantine/core";
import { Clapperboard, ClipboardCopy, Drama, Eraser, ImagePlus, Scissors, UserRoundPlus, X } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton, IconButton } from "../../shared/IconButton";
import { STATE_ICONS } from "../../shared/StateIcon";
import { clearSelection } from "../selection";
import { useLines } from "../store";
import classes from "./Bulk.module.css";
import { t } from "./strings";

export function SelectionBar(): ReactNode {
  const total = useLines((lines) => lines.selected.size);
  if (total === 0) return null;
  return (
    <div className={classes.selection} role="toolbar" aria-label={t("chosen")}>
      <Text fw={500}>{t("selected", { total })}</Text>
      <Divider orientation="vertical" mx={3} />
      <ActionButton action="markDraft" icon={STATE_ICONS.draft} c="var(--sova-draft)" />
      <ActionButton action="markReview" icon={STATE_ICONS.review} c="var(--sova-review)" />
      <ActionButton action="markApproved" icon={STATE_ICONS.approved} c="var(--sova-approved)" />
      <Divider orientation="vertical" mx={3} />
      <ActionButton action="copySource" icon={ClipboardCopy} />
      <ActionButton action="trimLines" icon={Scissors} />
      <ActionButton action="clearLines" icon={Eraser} />
      <Divider orientation="vertical" mx={3} />
      <ActionButton action="setSpeaker" icon={Drama} />
      <ActionButton action="nameScene" icon={Clapperboard} />
      <ActionButton action="attachScreenshot" icon={ImagePlus} />
      <ActionButton action="assignLines" icon={UserRoundPlus} />
      <Divider orientation="vertical" mx={3} />
      <IconButton icon={X} label={t("unselect")} onClick={clearSelection} />
    </div>
  );
}
