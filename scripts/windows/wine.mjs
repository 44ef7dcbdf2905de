// A throwaway Windows to run tests in.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installDebianPackages } from "../install.mjs";
import { run } from "../run.mjs";

/**
 * Makes a Wine prefix that every later `wine` of this script uses. It goes, with all that runs in it, when the
 * script ends.
 * @returns {string} the folder that is its drive C:
 */
export function startWine() {
  installDebianPackages(["wine", "wine64"]);
  const prefix = mkdtempSync(join(tmpdir(), "sova-wine-"));
  Object.assign(process.env, {
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    // No offers to download .NET and Gecko, and no entries in the Linux desktop's menus.
    WINEDLLOVERRIDES: "mscoree=;mshtml=;winemenubuilder.exe=",
    // Wine turns file names into bytes by the locale.
    LC_ALL: "C.UTF-8",
    DISPLAY: "",
  });
  process.on("exit", () => {
    for (const order of ["--kill", "--wait"]) spawnSync("wineserver", [order]);
    rmSync(prefix, { recursive: true, force: true });
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

  // Otherwise Wine shuts down and boots again between any two programs.
  run("wineserver", ["--persistent"]);
  run("wine", ["wineboot", "--init"]);

  const drive = join(prefix, "drive_c");
  const random = join(drive, "windows/system32/bcryptprimitives.dll");
  if (!existsSync(random)) {
    run("x86_64-w64-mingw32-gcc", ["-shared", "-o", random, "scripts/windows/bcryptprimitives.c", "-ladvapi32"]);
  }
  return drive;
}
