/** Where a key leads from `position` among `count` items laid out in rows, or nothing if it is not a key that moves. */
export function positionAfter(
  key: string,
  position: number,
  { count, columns = 1, pageRows }: { count: number; columns?: number; pageRows: number },
): number | undefined {
  const steps: Record<string, number> = {
    ...(columns > 1 && { ArrowLeft: -1, ArrowRight: 1 }),
    ArrowUp: -columns,
    ArrowDown: columns,
    PageUp: -columns * pageRows,
    PageDown: columns * pageRows,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  return step === undefined ? undefined : Math.max(0, Math.min(position + step, count - 1));
}
