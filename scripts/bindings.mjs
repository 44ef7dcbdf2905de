// `npm run bindings`: rewrites ui/src/bindings.ts from the Rust commands.
import { run } from "./run.mjs";

run("cargo", ["test", "--workspace", "--bin", "sova-app", "bindings"], { SOVA_WRITE_BINDINGS: "1" });
