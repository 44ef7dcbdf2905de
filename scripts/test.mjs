// `npm test`: the linters, the type check, and every test that needs nothing outside this repository.
import {
  installBuildTools,
  installDebianPackages,
  installRustLinters,
  installWindowDriver,
  lockFuzzTargets,
} from "./install.mjs";
import { npm, run } from "./run.mjs";

installBuildTools();
installRustLinters();
installWindowDriver();
installDebianPackages(["chromium", "hunspell-uk"]);

npm("run", "lint");
npm("run", "typecheck");
npm("run", "test:ui");
npm("run", "build:ui");

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["test", "--workspace"]);

if (process.platform === "linux") {
  const fuzz = ["--manifest-path", `${lockFuzzTargets()}/Cargo.toml`];
  run("cargo", ["fmt", ...fuzz, "--check"]);
  run("cargo", ["clippy", ...fuzz, "--", "-D", "warnings"]);

  run("cargo", ["build", "--workspace", "--bins", "--examples"]);
  npm("run", "test:window");
} else {
  console.log("\nSkipped the window tests and the lints of the fuzz targets, which need Linux.");
}
