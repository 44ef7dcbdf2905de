// Lets cargo build for Windows from Linux.
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DEBIAN, installDebianPackages } from "../install.mjs";
import { fail, output, run, targetFolder } from "../run.mjs";

export const TARGET = "x86_64-pc-windows-gnu";

/**
 * Compiles the standard library for Windows into `sysroot`, which appears only once it is whole.
 * @param {string} version rustc's, which the sources must match exactly
 * @param {string} sysroot
 * @returns {void}
 */
function buildStandardLibrary(version, sysroot) {
  if (output("micromamba", ["--version"]) === null) {
    fail(`rustup could not add ${TARGET}. Add it yourself, or put micromamba on PATH to have it built from source.`);
  }
  const work = `${sysroot}.partial`;
  rmSync(work, { recursive: true, force: true });
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run("micromamba", [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    join(work, "conda"),
    ...channel,
    `rust-src==${version}`,
  ]);

  const library = join(work, "conda/lib/rustlib/src/rust/library");
  const build = join(work, "build");
  const unstable = { RUSTC_BOOTSTRAP: "1" };
  const sources = ["--manifest-path", join(library, "sysroot/Cargo.toml"), "--features", "backtrace,panic-unwind"];
  run("cargo", ["build", "--release", "--locked", "--target", TARGET, ...sources], {
    ...unstable,
    // Without the mark, the standard library's own dependencies would be visible to programs. The bitcode is for
    // the players' installer, which is optimised as a whole.
    CARGO_ENCODED_RUSTFLAGS: "-Zforce-unstable-if-unmarked\x1f--cap-lints=allow\x1f-Cembed-bitcode=yes",
    CARGO_TARGET_DIR: build,
    CARGO_BUILD_BUILD_DIR: build,
  });

  const [built, lib] = [join(build, TARGET, "release/deps"), join(work, "sysroot/lib/rustlib", TARGET, "lib")];
  mkdirSync(lib, { recursive: true });
  for (const file of readdirSync(built).filter((file) => /\.(rlib|rmeta)$/.test(file))) {
    cpSync(join(built, file), join(lib, file));
  }
  for (const name of ["rsbegin", "rsend"]) {
    const source = join(library, "rtstartup", `${name}.rs`);
    run("rustc", ["--target", TARGET, "-O", "--emit=obj", "-o", join(lib, `${name}.o`), source], unstable);
  }
  renameSync(join(work, "sysroot"), sysroot);
  rmSync(work, { recursive: true });
}

/**
 * Installs the linker and the standard library.
 * @returns {NodeJS.ProcessEnv} what cargo needs in its environment to find them
 */
export function installCrossCompiler() {
  if (process.platform !== "linux") fail("This script builds for Windows from Linux. On Windows, use `npm start`.");
  installDebianPackages(DEBIAN.crossCompiler);
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET])?.trim() ?? "")) return {};

  const version = output("rustc", ["--version"])?.split(" ")[1] ?? fail("rustc does not say its version.");
  const sysroot = join(targetFolder, `windows-sysroot-${version}`);
  if (!existsSync(sysroot)) {
    if (output("rustup", ["target", "add", TARGET]) !== null) return {};
    buildStandardLibrary(version, sysroot);
  }
  // With --target, cargo keeps these flags from build scripts and macros, which run on Linux.
  return { CARGO_ENCODED_RUSTFLAGS: `--sysroot=${sysroot}` };
}
