// `npm run test:windows [-- players]`: checks the Windows build from Linux, under Wine.
import { installDebianPackages } from "./install.mjs";
import { run } from "./run.mjs";
import { acceptPackages } from "./windows/acceptance.mjs";
import { buildPackages } from "./windows/build.mjs";
import { testPlayers } from "./windows/players.mjs";
import { installCrossCompiler, TARGET } from "./windows/toolchain.mjs";
import { startWine } from "./windows/wine.mjs";

const compiler = installCrossCompiler();
installDebianPackages(["unzip"]);
const workspace = ["--locked", "--target", TARGET, "--workspace"];

const drive = startWine();
testPlayers();
if (process.argv[2] !== "players") {
  run("cargo", ["test", ...workspace, "--exclude", "sova-app", "--tests", "--no-fail-fast"], {
    ...compiler,
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER: "wine",
  });
  await acceptPackages(buildPackages(compiler), drive);
}
console.log("\nThe Windows build passed under Wine.");
