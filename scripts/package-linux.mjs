// `npm run package:linux`: builds a .deb for this machine's architecture and for systems at least as new as it.
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installBuildTools } from "./install.mjs";
import { buildInstallers } from "./installers.mjs";
import { crate, fontLicence, packageFolder, stagingFolder } from "./packages.mjs";
import { fail, output, run, targetFolder } from "./run.mjs";

const architecture = output("dpkg", ["--print-architecture"])?.trim() ?? fail("A .deb is built on Debian or Ubuntu.");
installBuildTools();
// One at a time, so that they are the programs that `cargo install` builds.
for (const name of ["sova-app", "sova-cli"]) run("cargo", ["build", "--release", "--locked", "--package", name]);

// dpkg takes the folders' permissions as it finds them.
process.umask(0o022);
const staging = stagingFolder("linux");
const tree = join(staging, "sova");
const programs = ["sova-app", "sova"].map((name) => join(targetFolder, "release", name));
const data = {
  "applications/sova-app.desktop": "scripts/linux/sova-app.desktop",
  "mime/packages/sova.xml": "scripts/linux/sova.xml",
  "icons/hicolor/256x256/apps/sova.png": "src-tauri/icons/icon.png",
  "icons/hicolor/scalable/apps/sova.svg": "src-tauri/icons/icon.svg",
  "doc/sova/Fonts-LICENSE.txt": fontLicence,
};
run("install", ["-D", "--target-directory", join(tree, "usr/bin"), ...programs]);
const installers = buildInstallers();
run("install", ["-D", "--target-directory", join(tree, "usr/lib/sova"), ...installers]);
for (const [path, source] of Object.entries(data)) {
  run("install", ["-D", "--mode=644", source, join(tree, "usr/share", path)]);
}

// dpkg-shlibdeps names the packages that the programs link to, but only inside a source package.
mkdirSync(join(staging, "debian"));
writeFileSync(join(staging, "debian/control"), "");
const libraries = output("env", ["--chdir", staging, "dpkg-shlibdeps", "-O", ...programs]);

const { version, description } = crate("sova-app");
const control = {
  Package: "sova",
  Version: version,
  Architecture: architecture,
  Maintainer: "The Sova project",
  Section: "localization",
  Priority: "optional",
  "Installed-Size": Math.ceil(
    [...programs, ...installers].reduce((sum, program) => sum + statSync(program).size, 0) / 1024,
  ),
  Depends: libraries?.match(/^shlibs:Depends=(.+)/m)?.[1] ?? fail("dpkg-shlibdeps could not list the libraries."),
  Suggests: "hunspell-uk",
  Description: description,
};
mkdirSync(join(tree, "DEBIAN"));
const fields = Object.entries(control).map(([name, value]) => `${name}: ${value}\n`);
writeFileSync(join(tree, "DEBIAN/control"), fields.join(""));

const deb = join(packageFolder, `sova_${version}_${architecture}.deb`);
run("dpkg-deb", ["--root-owner-group", "--build", tree, deb]);
console.log(`\nWrote ${deb}`);
