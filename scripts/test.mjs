// `npm test`: the linters, the type check, and the Rust, interface and window tests.
import {
  DEBIAN,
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
installDebianPackages(DEBIAN.tests);

npm("run", "lint");
npm("run", "typecheck");
npm("run", "test:ui");
npm("run", "build:ui");

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", "--manifest-path", `${lockFuzzTargets()}/Cargo.toml`, "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["test", "--workspace"]);

if (process.platform === "linux") {
  run("cargo", ["build", "--workspace", "--bins", "--examples"]);
  npm("run", "test:window");
} else {
  console.log("\nSkipped the window tests, which need Linux.");
}
