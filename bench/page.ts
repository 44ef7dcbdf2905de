// Running and timing scripts in the page. They are strings, so that no compiler adds helpers to them.
import type { NativeWindow } from "../tests/window/native/window";

const HELPERS = `
  const done = arguments[arguments.length - 1];
  const invoke = window.__TAURI_INTERNALS__.invoke;
  const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const frame = () => new Promise(requestAnimationFrame);
  const until = (holds) => new Promise((resolve) => {
    const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
    if (holds()) resolve();
    else observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  const timed = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };`;

export async function inPage<Result>(app: NativeWindow, script: string): Promise<Result> {
  const { result, failure } = await app.driver.executeAsyncScript<{ result: Result; failure?: string }>(
    `${HELPERS} (async () => { ${script} })()
      .then((result) => done({ result }), (error) => done({ failure: error.message ?? JSON.stringify(error) }));`,
  );
  if (failure !== undefined) throw new Error(failure);
  return result;
}

export function median(values: number[]): number {
  const middle = values.toSorted((a, b) => a - b)[values.length >> 1];
  if (middle === undefined) throw new Error("Nothing was measured");
  return middle;
}

/** Each job's median over several runs. */
export function medians(runs: Record<string, number>[]): Record<string, number> {
  const jobs = Object.keys(runs[0] ?? {});
  return Object.fromEntries(jobs.map((job) => [job, median(runs.flatMap((run) => run[job] ?? []))]));
}
