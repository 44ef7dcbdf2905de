import { Center, Overlay, Paper, Portal, Text } from "@mantine/core";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { onFileDrag } from "../tauri";
import { topDialog } from "./dialogs";

/**
 * While mounted, takes a file or folder dropped anywhere on the window, and says what dropping it will do.
 * It rests while a dialog covers it.
 */
export function FileDrop({ hint, onDrop }: { hint: string; onDrop: (path: string) => void }): ReactNode {
  const place = useRef<HTMLSpanElement>(null);
  const [hovering, setHovering] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(
    () =>
      onFileDrag((event) => {
        const uncovered = topDialog()?.contains(place.current) ?? true;
        setHovering(uncovered && (event.type === "enter" || event.type === "over"));
        if (uncovered && event.type === "drop" && event.paths[0] !== undefined) drop(event.paths[0]);
      }),
    [],
  );
  return (
    <span ref={place} hidden>
      {hovering && (
        <Portal>
          <Overlay fixed backgroundOpacity={0.4} zIndex={500}>
            <Center h="100%">
              <Paper p="xl" radius="lg" bd="2px dashed var(--sova-accent)">
                <Text size="lg" fw={600}>
                  {hint}
                </Text>
              </Paper>
            </Center>
          </Overlay>
        </Portal>
      )}
    </span>
  );
}
