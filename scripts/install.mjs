// Installs what a machine with only Rust and Node lacks. Each step does nothing when its part is present.
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, npm, output, root, run } from "./run.mjs";

/** Debian's packages, by what they are for. */
export const DEBIAN = {
  build: ["build-essential", "pkg-config", "libwebkit2gtk-4.1-dev"],
  windowDriver: ["webkit2gtk-driver", "xvfb", "xdotool"],
  tests: ["chromium", "hunspell-uk", "fonts-wqy-microhei"],
  readers: [
    ...["python3-venv", "fonts-dejavu-core", "fonts-mplus", "fonts-wqy-microhei", "strace", "time"],
    ...["mono-devel", "mono-utils", "libmono-cecil-cil", "gettext", "hunspell", "hunspell-uk", "libreoffice-calc"],
  ],
  crossCompiler: ["gcc-mingw-w64-x86-64-win32"],
};

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** @returns {void} */
export function installNodePackages() {
  const installed = lockedPackages("node_modules/.package-lock.json");
  const stale = Object.entries(lockedPackages("package-lock.json")).some(
    ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version,
  );
  if (stale) npm("ci", "--include=dev", "--no-audit", "--no-fund");
}

/**
 * Does nothing on Windows. On a Linux without apt, it names the packages and carries on.
 * @param {string[]} names
 * @returns {void}
 */
export function installDebianPackages(names) {
  if (process.platform !== "linux") return;
  if (output("apt-get", ["--version"]) === null) {
    console.log(`This needs your distribution's equivalents of Debian's ${names.join(", ")}.`);
    return;
  }
  const missing = names.filter((name) => !output("dpkg-query", ["--status", name])?.includes("ok installed"));
  if (missing.length === 0) return;
  /** @type {(...args: string[]) => void} */
  const apt = (...args) => {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", ...args];
    if (process.getuid?.() === 0) run("env", command);
    else run("sudo", ["env", ...command]);
  };
  apt("update");
  apt("install", "--yes", "--no-install-recommends", ...missing);
}

/**
 * What building and opening the app needs.
 * @returns {void}
 */
export function installBuildTools() {
  if (output("cargo", ["--version"]) === null) fail("Rust is not installed. Get it from https://rustup.rs.");
  installDebianPackages(DEBIAN.build);
  installNodePackages();
}

/**
 * What driving the real window without a screen needs.
 * @returns {void}
 */
export function installWindowDriver() {
  installDebianPackages(DEBIAN.windowDriver);
}

/** @returns {void} */
export function installRustLinters() {
  if (output("cargo", ["clippy", "--version"]) === null) run("rustup", ["component", "add", "clippy"]);
  if (output("cargo", ["fmt", "--version"]) === null) run("rustup", ["component", "add", "rustfmt"]);
}

/**
 * The fuzz targets are a workspace of their own. This gives them the library versions that the product ships with.
 * @returns {string} their folder
 */
export function lockFuzzTargets() {
  const folder = join(root, "src-tauri", "fuzz");
  copyFileSync(join(root, "Cargo.lock"), join(folder, "Cargo.lock"));
  return folder;
}
