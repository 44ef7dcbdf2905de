// `npm run conformance [-- PYTEST ARGUMENTS]`: the tests that need the stand-in games, Unity-built files and Unity.
import { join } from "node:path";
import { DEBIAN, installDebianPackages } from "./install.mjs";
import { installReaders, python } from "./python.mjs";
import { root, run } from "./run.mjs";

installReaders();
// The Unity player runs in it. The tests fetch the player itself with npm, once.
installDebianPackages(DEBIAN.tests);
python("-m", "ruff", "check");
python("-m", "ruff", "format", "--check");
python("-m", "mypy");
// Optimised, because the tests run it thousands of times, often on full-size games.
run("cargo", ["build", "--release", "--workspace", "--bin", "sova"]);
process.env.SOVA_BIN = join(root, "target", "release", "sova");
const sideBySide = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadgroup"];
python("-m", "pytest", ...sideBySide, "-m", "not release", "--durations=10", ...process.argv.slice(2));
