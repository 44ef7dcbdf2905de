// Runs programs from the repository's root, in the same way on Windows and Linux.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const targetFolder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in view, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] added to this process's environment
 * @returns {void}
 */
export function run(program, args, env = {}) {
  console.log(`\n> ${program} ${args.join(" ")}`);
  const { error, status } = spawnSync(program, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
  if (error) fail(`Could not start ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * What a program prints, or null if it is absent or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | null}
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout : null;
}

/**
 * Runs npm through Node, because on Windows `npm` is a batch file that only a shell can start.
 * @param {...string} args
 * @returns {void}
 */
export function npm(...args) {
  run(process.execPath, [process.env.npm_execpath ?? fail("Start this script with npm, as in `npm start`."), ...args]);
}
