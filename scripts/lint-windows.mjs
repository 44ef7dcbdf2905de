// `npm run lint:windows`: checks from Linux that everything compiles for Windows, and runs nothing.
import { installRustLinters } from "./install.mjs";
import { fail, output, run } from "./run.mjs";
import { installCrossCompiler, TARGET } from "./windows/toolchain.mjs";

/**
 * On Windows, an import of `./Editor` finds `editor.ts` before `Editor.tsx`.
 * @returns {void}
 */
function refuseNamesThatDifferByCase() {
  const files = output("git", ["ls-files", "-z"]) ?? fail("This is not a Git checkout.");
  const names = [...new Set(files.split("\0").map((file) => file.replace(/(\/index)?\.tsx?$/, "")))];
  const twins = names.filter((name) => names.some((it) => it !== name && it.toLowerCase() === name.toLowerCase()));
  if (twins.length > 0) fail(`Windows cannot tell these apart: ${twins.join(", ")}`);
}

refuseNamesThatDifferByCase();
const compiler = installCrossCompiler();
installRustLinters();

// The C libraries are compiled even for a lint, which never runs them.
const quickly = ["libsqlite3-sys", "libmimalloc-sys"].map((name) => `--config=profile.dev.package.${name}.opt-level=0`);
const everything = ["--locked", "--target", TARGET, "--workspace", "--all-targets"];
run("cargo", ["clippy", ...quickly, ...everything, "--", "-D", "warnings"], compiler);
