// Builds the portable zip and the installer.
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { installDebianPackages } from "../install.mjs";
import { buildInstallers } from "../installers.mjs";
import { crate, fontLicence, packageFolder, stagingFolder } from "../packages.mjs";
import { root, run, targetFolder } from "../run.mjs";
import { TARGET } from "./toolchain.mjs";

/**
 * @param {NodeJS.ProcessEnv} compiler what `installCrossCompiler` returned
 * @returns {{ zip: string, installer: string }}
 */
export function buildPackages(compiler) {
  installDebianPackages(["nsis", "zip"]);
  run("cargo", ["build", "--release", "--locked", "--target", TARGET, "--workspace", "--bins"], compiler);

  const files = join(stagingFolder("windows"), "Sova");
  mkdirSync(files);
  const programs = ["sova-app.exe", "sova.exe"].map((name) => join(targetFolder, TARGET, "release", name));
  // Only Microsoft's linker can take the loader in statically.
  const loader = join(dirname(crate("webview2-com-sys", TARGET).manifest_path), "x64/WebView2Loader.dll");
  for (const file of [...programs, ...buildInstallers(), loader, fontLicence])
    copyFileSync(file, join(files, basename(file)));

  const { version } = crate("sova-app");
  const zip = join(packageFolder, `Sova-${version}-windows-portable.zip`);
  rmSync(zip, { force: true });
  run("env", ["--chdir", dirname(files), "zip", "-9", "--quiet", "--recurse-paths", zip, basename(files)]);

  const installer = join(packageFolder, `Sova-${version}-windows-setup.exe`);
  const values = { VERSION: version, FILES: files, ICON: join(root, "src-tauri/icons/icon.ico"), OUTPUT: installer };
  const defines = Object.entries(values).map(([name, value]) => `-D${name}=${value}`);
  run("makensis", ["-V2", "-WX", "-INPUTCHARSET", "UTF8", ...defines, "scripts/windows/installer.nsi"], {
    LC_ALL: "C.UTF-8",
  });
  return { zip, installer };
}
