// A speaker, as shown beside a line.
import { CircleSmall, type LucideIcon, Mars, Users, Venus, VenusAndMars } from "lucide-react";
import type { ReactNode } from "react";
import type { Gender, Speaker } from "../../bindings";
import classes from "./Script.module.css";
import { t } from "./strings";

export const GENDERS: Record<Gender, LucideIcon> = {
  female: Venus,
  male: Mars,
  neuter: CircleSmall,
  plural: Users,
  either: VenusAndMars,
};

export function speakerName({ name = "" }: Speaker): string {
  return /^#\d+$/.test(name) ? t("numbered", { number: name.slice(1) }) : name;
}

/** How they address others and the note, on one line. */
export function manner({ address, note }: Speaker): string {
  return [address, note].filter(Boolean).join(" · ").replaceAll("\n", "; ");
}

export function SpeakerName({ speaker }: { speaker: Speaker }): ReactNode {
  const { gender } = speaker;
  const Icon = gender && GENDERS[gender];
  const title = [speakerName(speaker), gender && t(gender), manner(speaker)].filter(Boolean).join(" · ");
  return (
    <span className={classes.speaker} title={title} data-speaker>
      <span>{speakerName(speaker)}</span>
      {Icon && <Icon size={12} role="img" aria-label={t(gender)} />}
    </span>
  );
}
