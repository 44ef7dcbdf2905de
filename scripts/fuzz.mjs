// `npm run fuzz -- [TARGET...] [SECONDS]`: fuzzes each parser in turn, and stops at the first finding.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { installDebianPackages, lockFuzzTargets } from "./install.mjs";
import { fail, output, run } from "./run.mjs";

const folder = lockFuzzTargets();
const known = readdirSync(join(folder, "targets")).map((file) => basename(file, ".rs"));
const args = process.argv.slice(2);
const seconds = args.find((arg) => /^[1-9]\d*$/.test(arg)) ?? "300";
const named = args.filter((arg) => arg !== seconds);
const unknown = named.find((name) => !known.includes(name));
if (unknown) fail(`There is no fuzz target ${unknown}. The targets are ${known.join(", ")}.`);
if (process.platform === "win32") fail("Fuzzing needs Linux. On Windows, run it in WSL.");

installDebianPackages(["build-essential", "mono-devel"]);
if (output("cargo", ["fuzz", "--version"]) === null) run("cargo", ["install", "cargo-fuzz", "--locked"]);

// libFuzzer ends its process without running destructors, so the targets cannot remove their own files.
const scratch = mkdtempSync(join(tmpdir(), "sova-fuzz-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// Our code has no `unsafe`, so it needs no sanitizer, and so no nightly Rust. Debug assertions check overflow.
const build = ["--fuzz-dir", folder, "--sanitizer", "none", "--debug-assertions", "--codegen-units", "16"];
const limits = [`-max_total_time=${seconds}`, "-rss_limit_mb=1024", "-timeout=20"];
for (const target of named.length > 0 ? named : known) {
  const corpus = join(folder, "corpus", target);
  mkdirSync(corpus, { recursive: true });
  // One thread, so that an input takes the same path each time.
  const env = { SOVA_FUZZ_CORPUS: corpus, TMPDIR: scratch, RAYON_NUM_THREADS: "1" };
  run("cargo", ["fuzz", "run", ...build, target, corpus, "--", ...limits], env);
}
