// The side bar's screens, in order. Each but Lines, which opens first, is loaded when it is first shown.

import * as icons from "lucide-react";
import type { ComponentType } from "react";
import type { ProjectFeature, ProjectInfo } from "../bindings";
import { Lines } from "../lines/Lines";
import type { Phrase } from "../shared/i18n";
import { onDemand } from "../shared/onDemand";
import type { ScreenId } from "./navigation";

interface ScreenEntry extends Phrase {
  id: ScreenId;
  icon: icons.LucideIcon;
  view: ComponentType;
  /** What a project must have for this screen. */
  needs?: ProjectFeature;
  /** It is opened from elsewhere, and has no place in the side bar. */
  unlisted?: true;
}

// biome-ignore format: one screen a line reads as a table
const screens: ScreenEntry[] = [
  { id: "dashboard", en: "Dashboard", uk: "Огляд", icon: icons.ChartNoAxesCombined, view: onDemand(() => import("../dashboard/Dashboard")) },
  { id: "lines", en: "Lines", uk: "Рядки", icon: icons.Languages, view: Lines },
  { id: "sources", en: "Sources", uk: "Джерела", icon: icons.ScanSearch, view: onDemand(() => import("../sources/Sources")) },
  { id: "boxes", en: "Boxes", uk: "Рамки", icon: icons.MessageSquare, view: onDemand(() => import("../boxes/Boxes")), needs: "boxes" },
  { id: "fonts", en: "Fonts", uk: "Шрифти", icon: icons.Type, view: onDemand(() => import("../fonts/FontsScreen")) },
  { id: "pictures", en: "Pictures", uk: "Зображення", icon: icons.Image, view: onDemand(() => import("../assets/PicturesScreen")), needs: "pictures" },
  { id: "glossary", en: "Glossary", uk: "Глосарій", icon: icons.BookA, view: onDemand(() => import("../glossary/Glossary")) },
  { id: "team", en: "Team", uk: "Команда", icon: icons.UsersRound, view: onDemand(() => import("../team/Team")) },
  { id: "exchange", en: "Exchange", uk: "Обмін", icon: icons.ArrowLeftRight, view: onDemand(() => import("../exchange/Exchange")) },
  { id: "publish", en: "Publish", uk: "Публікація", icon: icons.Megaphone, view: onDemand(() => import("../publish/Publish")) },
  { id: "conflicts", en: "Conflicts", uk: "Конфлікти", icon: icons.Split, view: onDemand(() => import("../conflicts/Conflicts")), unlisted: true },
];

export function screensOf({ features }: ProjectInfo): ScreenEntry[] {
  return screens.filter(({ needs }) => needs === undefined || features.includes(needs));
}
