import { BookOpenText, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { FoundGame } from "../bindings";
import { Dialog } from "../shared/dialogs";
import { formatShare, languageName } from "../shared/i18n";
import { fileName } from "../shared/paths";
import { useRead } from "../shared/queries";
import { Choice, Choices } from "./Choice";
import { t } from "./strings";

function Existing({ folder, focused, onClick }: { folder: string; focused: boolean; onClick: () => void }): ReactNode {
  const [project, lines] = useRead("projectSummary", [folder]).data ?? [];
  const share = lines && t("translated", { share: formatShare(lines.translated, lines.total) });
  const hint = [project && languageName(project.language), share, folder].filter(Boolean).join(" · ");
  return <Choice icon={BookOpenText} title={fileName(folder)} hint={hint} focused={focused} onClick={onClick} />;
}

interface ExistingProjectsProps {
  game: FoundGame;
  /** With the folder of the project to open, or `null` for a new one. */
  close: (folder?: string | null) => void;
}

export function ExistingProjects({ game, close }: ExistingProjectsProps): ReactNode {
  return (
    <Dialog title={t("hasProject", { title: game.title })} size="lg" onClose={close}>
      <Choices title={t("continueOrStart")}>
        {game.existing.map((folder, at) => (
          <Existing key={folder} folder={folder} focused={at === 0} onClick={() => close(folder)} />
        ))}
        <Choice icon={Plus} title={t("anotherProject")} hint={t("anotherProjectHint")} onClick={() => close(null)} />
      </Choices>
    </Dialog>
  );
}
