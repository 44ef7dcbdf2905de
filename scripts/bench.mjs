// `npm run bench [-- MODULE… --seed N]`: times the release build beside its peers.
import { installWindowDriver } from "./install.mjs";
import { installReaders, python } from "./python.mjs";
import { run } from "./run.mjs";

installReaders();
installWindowDriver();
run("cargo", ["build", "--release", "--workspace", "--bins", "--example", "typist"]);
python("bench/run.py", ...process.argv.slice(2));
