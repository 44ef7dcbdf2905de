import { Button } from "@mantine/core";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Empty } from "../shared/States";
import { t } from "./strings";

interface ListEndProps {
  found: number;
  limit: number;
  onLimit: (limit: number) => void;
}

/** Under a table that shows the first `limit` of the rows that a search has found. */
export function ListEnd({ found, limit, onLimit }: ListEndProps): ReactNode {
  if (found === 0) {
    return (
      <div>
        <Empty icon={SearchX} title={t("noMatch")} />
      </div>
    );
  }
  return (
    found > limit && (
      <Button variant="default" mt="sm" onClick={() => onLimit(found)}>
        {t("showAll")}
      </Button>
    )
  );
}
