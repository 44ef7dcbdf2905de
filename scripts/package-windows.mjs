// `npm run package:windows`: builds the portable zip and the installer, on Linux.
import { buildPackages } from "./windows/build.mjs";
import { installCrossCompiler } from "./windows/toolchain.mjs";

const { zip, installer } = buildPackages(installCrossCompiler());
console.log(`\nWrote ${zip}\nWrote ${installer}`);
