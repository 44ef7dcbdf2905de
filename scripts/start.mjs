// `npm start [PROJECT]`: builds the app and opens it.
import { resolve } from "node:path";
import { installBuildTools } from "./install.mjs";
import { run } from "./run.mjs";

installBuildTools();
// npm has moved to the repository's root; the path is relative to where the user stood.
const project = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
// A release takes the players' installer from beside the app.
run("cargo", ["build", "--release", "--bin", "sova-app", "--bin", "sova-installer"]);
run("cargo", ["run", "--release", "--", ...project]);
