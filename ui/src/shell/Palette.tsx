import "@mantine/spotlight/styles.layer.css";
import { Kbd } from "@mantine/core";
import { createSpotlight, Spotlight, type SpotlightActionGroupData } from "@mantine/spotlight";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { language } from "../shared/i18n";
import { type ActionGroup, actionIds, actionLabel, actions, perform, useHandlers } from "./actions";
import { shortcutLabel } from "./keyboard";
import { goTo, useNavigation } from "./navigation";
import { screensOf } from "./screens";
import { t } from "./strings";

const GROUPS: ActionGroup[] = ["project", "move", "edit", "review"];

export function Palette({ close }: { close: () => void }): ReactNode {
  const handlers = useHandlers();
  const project = useNavigation((navigation) => navigation.project);
  const [store] = useState(() => {
    const [store, spotlight] = createSpotlight();
    spotlight.open();
    return store;
  });

  // Closing first gives the focus back, so the command acts where the user was.
  const after = (run: () => void) => (): void => {
    close();
    run();
  };
  const screens = (project ? screensOf(project) : []).map(({ id, icon: Icon, en, uk, [language()]: label }) => ({
    id,
    label,
    keywords: [en, uk],
    leftSection: <Icon size={16} />,
    onClick: after(() => goTo(id)),
  }));
  const commands = GROUPS.map((group) => ({
    group: t(group),
    actions: actionIds
      .filter((id) => actions[id].group === group && handlers[id] && id !== "palette")
      .map((id) => ({
        id,
        label: actionLabel(id),
        keywords: [actions[id].en, actions[id].uk],
        rightSection: shortcutLabel(id) && <Kbd size="xs">{shortcutLabel(id)}</Kbd>,
        onClick: after(() => perform(id)),
      })),
  }));
  const groups: SpotlightActionGroupData[] = [{ group: t("screens"), actions: screens }, ...commands];

  return (
    <Spotlight
      store={store}
      actions={groups.filter((group) => group.actions.length > 0)}
      shortcut={null}
      onSpotlightClose={close}
      closeOnActionTrigger={false}
      returnFocus={false}
      nothingFound={t("noCommand")}
      scrollable
      maxHeight={420}
      radius="md"
      overlayProps={{ backgroundOpacity: 0.4, blur: 0 }}
      searchProps={{
        leftSection: <Search size={16} />,
        size: "md",
        autoFocus: true,
        placeholder: t("commands"),
        "aria-label": actionLabel("palette"),
      }}
    />
  );
}
