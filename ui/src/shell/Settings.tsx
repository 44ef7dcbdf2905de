import { Input, SegmentedControl, Slider, Stack, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Dialog } from "../shared/dialogs";
import { type Language, setTextSize, TEXT_SIZES, type Theme, usePreferences } from "../shared/preferences";
import { useRead } from "../shared/queries";
import { change } from "../shared/saving";
import { commands } from "../tauri";
import { actionLabel } from "./actions";
import { t } from "./strings";

const LANGUAGES: { value: Language; label: string }[] = [
  { value: "en", label: "English" },
  { value: "uk", label: "Українська" },
];
const THEMES: Theme[] = ["auto", "light", "dark"];

/** Each setting takes effect as it is changed. */
export default function Settings({ close }: { close: () => void }): ReactNode {
  const { language, theme, textSize } = usePreferences();
  const author = useRead("author", []).data;
  if (author === undefined) return null;
  return (
    <Dialog title={actionLabel("settings")} onClose={close}>
      <Stack>
        <TextInput
          label={t("author")}
          description={t("authorHint")}
          defaultValue={author}
          onChange={({ currentTarget: { value } }) => change(() => commands.setAuthor(value), "line")}
          data-autofocus
        />
        <Input.Wrapper label={t("interfaceLanguage")} labelElement="div">
          <SegmentedControl
            fullWidth
            aria-label={t("interfaceLanguage")}
            data={LANGUAGES}
            value={language}
            onChange={(language) => usePreferences.setState({ language })}
          />
        </Input.Wrapper>
        <Input.Wrapper label={t("theme")} labelElement="div">
          <SegmentedControl
            fullWidth
            aria-label={t("theme")}
            data={THEMES.map((value) => ({ value, label: t(value) }))}
            value={theme}
            onChange={(theme) => usePreferences.setState({ theme })}
          />
        </Input.Wrapper>
        <Input.Wrapper label={t("textSize", { size: textSize })} labelElement="div">
          <Slider
            thumbLabel={t("textSize", { size: textSize })}
            label={null}
            min={TEXT_SIZES.least}
            max={TEXT_SIZES.most}
            value={textSize}
            onChange={setTextSize}
          />
        </Input.Wrapper>
      </Stack>
    </Dialog>
  );
}
