// What the Windows and Linux packages have in common.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, targetFolder } from "./run.mjs";

export const packageFolder = join(targetFolder, "packages");

/** The font is inside both programs, and its licence has to travel with it. */
export const fontLicence = join(root, "src-tauri/crates/glyphs/fonts/Fonts-LICENSE.txt");

/**
 * What cargo knows about a crate of this workspace or, given a target, about one that it uses there.
 * @param {string} name
 * @param {string} [target]
 * @returns {{ version: string, description: string, manifest_path: string }}
 */
export function crate(name, target) {
  const scope = target === undefined ? ["--no-deps"] : ["--filter-platform", target];
  const metadata = output("cargo", ["metadata", "--locked", "--format-version=1", ...scope]);
  const { packages } = JSON.parse(metadata ?? fail("`cargo metadata --locked` failed."));
  return packages.find((/** @type {{ name: string }} */ it) => it.name === name) ?? fail(`There is no crate ${name}.`);
}

/**
 * An empty folder in which to lay out a package.
 * @param {string} name
 * @returns {string}
 */
export function stagingFolder(name) {
  const folder = join(targetFolder, "staging", name);
  rmSync(folder, { recursive: true, force: true });
  for (const path of [folder, packageFolder]) mkdirSync(path, { recursive: true });
  return folder;
}
