// The independent readers and peers that the conformance tests and the benchmark share. Linux only.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { DEBIAN, installBuildTools, installDebianPackages } from "./install.mjs";
import { fail, root, run } from "./run.mjs";

const interpreter = join(root, ".venv", "bin", "python");

/**
 * @param {...string} args
 * @returns {void}
 */
export function python(...args) {
  const folders = ["scripts", "tests/engine", "tests/standin"].map((folder) => join(root, folder));
  run(interpreter, ["-B", ...args], { PYTHONPATH: folders.join(delimiter) });
}

/** @returns {void} */
export function installReaders() {
  if (process.platform !== "linux") fail("The stand-in games are built with Mono and Debian's fonts, on Linux.");
  installBuildTools();
  installDebianPackages(DEBIAN.readers);
  if (!existsSync(interpreter)) run("python3", ["-m", "venv", ".venv"]);
  python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", "scripts/requirements.txt");
}
