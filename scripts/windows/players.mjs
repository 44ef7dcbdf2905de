// Makes releases on Linux, and has players use them under Wine and on a Linux with nothing in it.
import { join } from "node:path";
import { buildInstallers, installerFolder } from "../installers.mjs";
import { installReaders, python } from "../python.mjs";
import { run, targetFolder } from "../run.mjs";

/**
 * Wine has to be started.
 * @returns {void}
 */
export function testPlayers() {
  installReaders();
  buildInstallers();
  if (process.env.SOVA_BIN === undefined) {
    run("cargo", ["build", "--release", "--workspace", "--bin", "sova"]);
    process.env.SOVA_BIN = join(targetFolder, "release", "sova");
  }
  process.env.SOVA_INSTALLERS = installerFolder;
  python("-m", "pytest", "tests/conformance/players.py");
}
