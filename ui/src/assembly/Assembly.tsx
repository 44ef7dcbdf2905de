import { FileQuestionMark } from "lucide-react";
import type { ReactNode } from "react";
import { useRead } from "../shared/queries";
import { Column, Screen } from "../shared/Screen";
import { Empty, Loaded } from "../shared/States";
import { DialogFix } from "./DialogFix";
import { Literals } from "./Literals";
import { t } from "./strings";

export default function Assembly(): ReactNode {
  const status = useRead("dialogFix", []);
  return (
    <Screen title={t("title")} description={t("description")} panes>
      <Loaded query={status}>
        {(status) =>
          status.patches.length === 0 ? (
            <Empty icon={FileQuestionMark} title={t("noAssembly")} />
          ) : (
            <Column>
              <DialogFix status={status} />
              <Literals />
            </Column>
          )
        }
      </Loaded>
    </Screen>
  );
}
