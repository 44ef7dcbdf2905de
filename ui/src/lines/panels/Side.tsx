import { useDebouncedValue } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { Row } from "../../bindings";
import { Boundary } from "../../shell/Boundary";
import { useProject } from "../../shell/navigation";
import { useLines } from "../store";
import { previews } from "./previews";

function Previews({ row }: { row: Row }): ReactNode {
  const { game } = useProject();
  const [text] = useDebouncedValue(
    useLines((lines) => lines.text),
    100,
  );
  return previews
    .filter((preview) => preview.game === game)
    .map(({ id, view: View }) => (
      <Boundary key={id} fallback={null}>
        <View row={row} text={text} />
      </Boundary>
    ));
}

export function Side(): ReactNode {
  const row = useLines((lines) => lines.active);
  return <aside>{row && <Previews row={row} />}</aside>;
}
