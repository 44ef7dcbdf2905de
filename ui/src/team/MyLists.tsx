import { FilePenLine, type LucideIcon, Undo2, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import type { Personal } from "../bindings";
import { editAfter } from "../lines/editor/handle";
import { replaceFilter, useLines } from "../lines/store";
import { formatNumber } from "../shared/i18n";
import list from "../shared/list.module.css";
import { useRead } from "../shared/queries";
import { t } from "./strings";
import classes from "./Team.module.css";

function MyList({ personal, icon: Icon }: { personal: Personal; icon: LucideIcon }): ReactNode {
  const current = useLines((lines) => lines.filter.personal === personal);
  const found = useRead("findLines", [{ personal }], { steady: true }).data;
  const count = (found?.byteLength ?? 0) / Uint32Array.BYTES_PER_ELEMENT;
  return (
    <button
      type="button"
      className={`${list.choice} ${classes.myList}`}
      aria-current={current}
      onClick={() => editAfter(replaceFilter(current ? {} : { personal }, current ? "stay" : "top"))}
    >
      <Icon size={13} />
      <span>{t(personal)}</span> <small>{count > 0 && formatNumber(count)}</small>
    </button>
  );
}

/** The user's own lists, which someone who works alone has no use for. */
export function MyLists(): ReactNode {
  const team = useRead("teamFolder", []).data;
  const people = useRead("people", [], { steady: true, enabled: team === null }).data ?? [];
  const assignments = useRead("assignments", [], { steady: true }).data ?? [];
  if (!team && people.length < 2 && assignments.length === 0) return null;
  return (
    <section className={classes.myLists} aria-label={t("myLists")}>
      <MyList personal="mine" icon={UserRound} />
      <MyList personal="returned" icon={Undo2} />
      <MyList personal="changed" icon={FilePenLine} />
    </section>
  );
}
