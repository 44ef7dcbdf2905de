// `npm run release`: CI's checks, those that are too slow for it, and every package. It publishes nothing.
import { lockFuzzTargets } from "./install.mjs";
import { packageFolder } from "./packages.mjs";
import { npm, run } from "./run.mjs";

// Naming the folder makes its absence a failure: a release skips nothing.
process.env.SOVA_GAME_FILES ||= "../shared";

npm("test");
npm("run", "lint:windows");
npm("run", "conformance", "--", "-m", "release or not release");
run("cargo", ["clippy", "--manifest-path", `${lockFuzzTargets()}/Cargo.toml`, "--", "-D", "warnings"]);
npm("run", "fuzz", "--", "30");
npm("run", "test:windows");
npm("run", "package:linux");
console.log(`\nEvery check passed. The packages are in ${packageFolder}.`);
