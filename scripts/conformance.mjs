// `npm run conformance [-- PYTEST ARGUMENTS]`: the tests that need the stand-in games and Unity-built files.
import { join } from "node:path";
import { installReaders, python } from "./python.mjs";
import { root, run } from "./run.mjs";

installReaders();
python("-m", "ruff", "check");
python("-m", "ruff", "format", "--check");
python("-m", "mypy");
run("cargo", ["build", "--release", "--workspace", "--bin", "sova"]);
process.env.SOVA_BIN = join(root, "target", "release", "sova");
python("-m", "pytest", ...process.argv.slice(2));
