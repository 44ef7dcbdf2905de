// `npm run test:windows`: checks the Windows build from Linux, under Wine.
import { installDebianPackages, installRustLinters } from "./install.mjs";
import { fail, output, run } from "./run.mjs";
import { acceptPackages } from "./windows/acceptance.mjs";
import { buildPackages } from "./windows/build.mjs";
import { installCrossCompiler, TARGET } from "./windows/toolchain.mjs";
import { startWine } from "./windows/wine.mjs";

/**
 * On Windows, an import of `./Editor` finds `editor.ts` before `Editor.tsx`.
 * @returns {void}
 */
function refuseNamesThatDifferByCase() {
  const files = output("git", ["ls-files", "-z"]) ?? fail("This is not a Git checkout.");
  const names = [...new Set(files.split("\0").map((file) => file.replace(/(\/index)?\.tsx?$/, "")))];
  const twins = names.filter((name) => names.some((it) => it !== name && it.toLowerCase() === name.toLowerCase()));
  if (twins.length > 0) fail(`Windows cannot tell these apart: ${twins.join(", ")}`);
}

refuseNamesThatDifferByCase();
const compiler = installCrossCompiler();
installRustLinters();
installDebianPackages(["unzip"]);
const workspace = ["--locked", "--target", TARGET, "--workspace"];

// The release profile lints the code that ships, and shares its macros and C libraries with the packages' build.
run("cargo", ["clippy", ...workspace, "--release", "--all-targets", "--", "-D", "warnings"], compiler);

const drive = startWine();
run("cargo", ["test", ...workspace, "--exclude", "sova-app", "--tests", "--no-fail-fast"], {
  ...compiler,
  CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER: "wine",
});
await acceptPackages(buildPackages(compiler), drive);
console.log("\nThe Windows build passed under Wine.");
