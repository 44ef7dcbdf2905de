import { Center, Overlay, Paper, Text } from "@mantine/core";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { onFileDrag } from "../tauri";

/** While mounted, takes a file or folder dropped anywhere on the window, and says what dropping it will do. */
export function FileDrop({ hint, onDrop }: { hint: string; onDrop: (path: string) => void }): ReactNode {
  const [hovering, setHovering] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(
    () =>
      onFileDrag((event) => {
        setHovering(event.type === "enter" || event.type === "over");
        if (event.type === "drop" && event.paths[0] !== undefined) drop(event.paths[0]);
      }),
    [],
  );
  return (
    hovering && (
      <Overlay fixed backgroundOpacity={0.4} zIndex={500}>
        <Center h="100%">
          <Paper p="xl" radius="lg" bd="2px dashed var(--sova-accent)">
            <Text size="lg" fw={600}>
              {hint}
            </Text>
          </Paper>
        </Center>
      </Overlay>
    )
  );
}
