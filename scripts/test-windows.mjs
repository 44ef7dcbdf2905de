// `npm run test:windows`: checks the Windows build from Linux, under Wine.
import { installDebianPackages } from "./install.mjs";
import { run } from "./run.mjs";
import { acceptPackages } from "./windows/acceptance.mjs";
import { buildPackages } from "./windows/build.mjs";
import { installCrossCompiler, TARGET } from "./windows/toolchain.mjs";
import { startWine } from "./windows/wine.mjs";

const compiler = installCrossCompiler();
installDebianPackages(["unzip"]);
const workspace = ["--locked", "--target", TARGET, "--workspace"];

const drive = startWine();
run("cargo", ["test", ...workspace, "--exclude", "sova-app", "--tests", "--no-fail-fast"], {
  ...compiler,
  CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER: "wine",
});
await acceptPackages(buildPackages(compiler), drive);
console.log("\nThe Windows build passed under Wine.");
