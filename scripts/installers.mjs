// Builds the two installers that a release gives to players.
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { run, targetFolder } from "./run.mjs";
import { installCrossCompiler, TARGET } from "./windows/toolchain.mjs";

export const installerFolder = join(targetFolder, "installers");

/**
 * @param {string} name
 * @param {string} target
 * @param {NodeJS.ProcessEnv} compiler
 * @returns {string} the program
 */
function build(name, target, compiler) {
  const program = ["--package", "sova-player", "--example", "sova-installer"];
  run("cargo", ["build", "--locked", "--profile", "installer", "--target", target, ...program], compiler);
  const path = join(installerFolder, name);
  mkdirSync(installerFolder, { recursive: true });
  copyFileSync(join(targetFolder, target, "installer/examples", name), path);
  const bytes = readFileSync(path);
  const [size, zipped] = [bytes, deflateRawSync(bytes)].map(({ length }) => (length / 1e6).toFixed(1));
  console.log(`${name} is ${size} MB, and ${zipped} MB in an archive.`);
  return path;
}

/** @returns {string[]} the programs */
export function buildInstallers() {
  // Static, to run on any Linux; and at a fixed address, or some file managers take it for a library.
  const bare = { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+crt-static\x1f-Crelocation-model=static" };
  return [
    build("sova-installer.exe", TARGET, installCrossCompiler()),
    build("sova-installer", "x86_64-unknown-linux-gnu", bare),
  ];
}
