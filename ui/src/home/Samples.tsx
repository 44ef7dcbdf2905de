import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { defineStrings } from "../shared/i18n";
import { Choice, Choices } from "./Choice";
import { openSample } from "./open";

const SAMPLES = [
  { game: "unity", title: null },
  { game: "missing", title: "THE MISSING" },
  { game: "goodlife", title: "The Good Life" },
] as const;

const t = defineStrings("samples", {
  trySample: { en: "Try a sample game", uk: "Спробувати на грі-зразку" },
  sample: { en: "Sample like {{title}}", uk: "Зразок на кшталт {{title}}" },
  anyGame: { en: "Sample of any Unity game", uk: "Зразок довільної гри на Unity" },
  unity: { en: "Labels, a table and a dialogue to find", uk: "Написи, таблиця й діалог, які треба знайти" },
  missing: { en: "Messages, boxes, fonts and pictures", uk: "Повідомлення, рамки, шрифти й зображення" },
  goodlife: { en: "Dialogue with tags, and a bitmap font", uk: "Діалоги з тегами й растровий шрифт" },
});

export function Samples(): ReactNode {
  return (
    <Choices title={t("trySample")}>
      {SAMPLES.map(({ game, title }) => (
        <Choice
          key={game}
          icon={FlaskConical}
          title={title === null ? t("anyGame") : t("sample", { title })}
          hint={t(game)}
          onClick={() => openSample(game)}
        />
      ))}
    </Choices>
  );
}
