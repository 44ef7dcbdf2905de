// `npm run conformance [-- PYTEST ARGUMENTS]`: the tests that need the stand-in games, Unity-built files and Unity.
import { join } from "node:path";
import { installDebianPackages } from "./install.mjs";
import { installReaders, python } from "./python.mjs";
import { root, run } from "./run.mjs";

installReaders();
// The Unity player runs in it. The tests fetch the player itself with npm, once.
installDebianPackages(["chromium"]);
python("-m", "ruff", "check");
python("-m", "ruff", "format", "--check");
python("-m", "mypy");
run("cargo", ["build", "--release", "--workspace", "--bin", "sova"]);
process.env.SOVA_BIN = join(root, "target", "release", "sova");
python("-m", "pytest", ...process.argv.slice(2));
