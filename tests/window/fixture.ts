import { test as plainTest } from "vitest";
import { Desk } from "./harness";

/** A test with a `desk` of its own, cleared afterwards whatever happened. */
export const test = plainTest.extend<{ desk: Desk }>({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  desk: async ({}, use) => {
    const desk = new Desk();
    await use(desk);
    await desk.clear();
  },
});
