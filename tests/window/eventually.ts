import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a busy machine. Set SOVA_PATIENCE to fewer seconds while writing a test. */
export const PATIENCE_MS = 1000 * Number(process.env.SOVA_PATIENCE ?? 60);

/** Tries until `attempt` gives something truthy without throwing. */
export async function eventually<T>(what: string, attempt: () => Promise<T> | T): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let cause: unknown; ; await sleep(50)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause });
  }
}
