import { Gamepad2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead } from "../shared/queries";
import { SearchField } from "../shared/SearchField";
import { Choice, Choices } from "./Choice";
import classes from "./Home.module.css";
import { startProject } from "./open";
import { t } from "./strings";

/** A longer list scrolls, and gets a filter. */
const IN_VIEW = 4;

export function SteamGames(): ReactNode {
  const games = useRead("steamGames", []).data ?? [];
  const [filter, setFilter] = useState("");
  if (games.length === 0) return null;
  const shown = games
    .filter(({ title }) => title.toLowerCase().includes(filter.trim().toLowerCase()))
    .sort((one, other) => one.title.localeCompare(other.title));
  const search = games.length > IN_VIEW && (
    <SearchField label={t("findGame")} w={180} value={filter} onChange={setFilter} />
  );
  return (
    <div className={classes.steam}>
      <Choices title={t("steam")} actions={search}>
        {shown.map((game) => (
          <Choice
            key={game.root}
            icon={Gamepad2}
            title={game.title}
            hint={game.root}
            onClick={() => startProject(game)}
          />
        ))}
        {shown.length === 0 && <li className={classes.none}>{t("noSuchGame")}</li>}
      </Choices>
    </div>
  );
}
