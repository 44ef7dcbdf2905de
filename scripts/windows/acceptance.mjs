// Uses the built packages under Wine as a person would: install, translate, share a patch, uninstall.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { output, run } from "../run.mjs";

const FILES = [
  "Fonts-LICENSE.txt",
  "WebView2Loader.dll",
  "sova-app.exe",
  "sova-installer",
  "sova-installer.exe",
  "sova.exe",
];
const PATCH_KEY = String.raw`HKCU\Software\Classes\.sova`;
const OPEN_KEY = String.raw`HKCU\Software\Classes\Sova.Patch\shell\open\command`;
const UNINSTALL_KEY = String.raw`HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sova`;

/** @type {(key: string) => string | null} */
const registry = (key) => output("wine", ["reg", "query", key]);

/**
 * @param {string} folder where the programs are
 * @returns {void}
 */
function checkHeaders(folder) {
  /** @type {(name: string) => string} */
  const headers = (name) => output("x86_64-w64-mingw32-objdump", ["-p", join(folder, name)]) ?? "";
  assert.match(headers("sova.exe"), /Subsystem.*Windows CUI/);
  const app = headers("sova-app.exe");
  assert.ok(/Subsystem.*Windows GUI/.test(app), "the app would open a console window");
  assert.ok(/Entry: ID: 0x0+e,/.test(app), "the app has no icon resource");
  assert.ok(!/DLL Name: lib/.test(app), "the app needs one of MinGW's libraries, which are not shipped");
}

/**
 * @param {string} program sova.exe
 * @param {string} folder an empty one to work in
 * @returns {void}
 */
function doTheMainJob(program, folder) {
  /** @type {(...args: string[]) => unknown} */
  const sova = (...args) => execFileSync("wine", [program, ...args], { cwd: folder, stdio: "inherit" });
  const games = [
    { game: "missing", file: "TheMISSING_Data/resources.assets", id: /^msg:\d+/m },
    { game: "goodlife", file: "StandaloneWindows64_Data/StreamingAssets/loc/English", id: /^loc:\w+/m },
  ];
  for (const { game, file, id } of games) {
    const [install, project, text] = [`Гра ${game}`, `Переклад ${game}`, "Ґанок і їжак"];
    const live = () => readFileSync(join(folder, install, file));
    sova("sample", game, install);
    const stock = live();
    sova("init", project, "--game", install, "--lang", "uk");
    sova("export", project, "рядки.csv");
    const [line] = readFileSync(join(folder, "рядки.csv"), "utf8").match(id) ?? assert.fail("no line was exported");
    writeFileSync(join(folder, "рядки.csv"), `id,translation\r\n${line},${text}\r\n`);
    sova("import", project, "рядки.csv");

    sova("pack", project);
    const packed = live();
    assert.ok(packed.includes(text), `the translation is not in ${file}`);
    sova("release", project, "латка.sova");
    sova("release", project, "випуск.zip");
    const listed = output("unzip", ["-Z", join(folder, "випуск.zip")]) ?? "";
    assert.match(listed, /^-rwxr-xr-x.*Install-Linux$/m);
    assert.match(listed, /Install-Windows\.exe$/m);
    sova("restore", project);
    assert.ok(live().equals(stock), "restore did not bring back the stock file");
    sova("install", "латка.sova", "--game", install);
    assert.ok(live().equals(packed), "the patch gives another file than the pack");
    sova("uninstall", "--game", install);
    assert.ok(live().equals(stock), "uninstall did not bring back the stock file");
  }
}

/**
 * @param {{ zip: string, installer: string }} packages
 * @param {string} drive Wine's drive C:
 * @returns {Promise<void>}
 */
export async function acceptPackages({ zip, installer }, drive) {
  const profile = join(drive, "users", userInfo().username);
  const folder = join(profile, "AppData/Local/Programs/Sova");
  const shortcut = join(profile, "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Sova.lnk");

  run("wine", [installer, "/S"]);
  assert.deepEqual(readdirSync(folder).sort(), [...FILES, "uninstall.exe"]);
  assert.ok(existsSync(shortcut), "there is no shortcut in the Start menu");
  assert.match(registry(PATCH_KEY) ?? "", /Sova\.Patch/);
  assert.match(registry(OPEN_KEY) ?? "", /"C:.*\\Programs\\Sova\\sova-app\.exe" "%1"/);
  assert.match(registry(UNINSTALL_KEY) ?? "", /uninstall\.exe/);
  checkHeaders(folder);

  run("unzip", ["-q", zip, "-d", drive]);
  assert.deepEqual(readdirSync(join(drive, "Sova")).sort(), FILES);
  for (const name of FILES) {
    assert.ok(readFileSync(join(drive, "Sova", name)).equals(readFileSync(join(folder, name))), `${name} differs`);
  }

  const work = join(profile, "Мої переклади");
  mkdirSync(work);
  doTheMainJob(join(folder, "sova.exe"), work);

  // An upgrade is the same installer over an earlier one.
  run("wine", [installer, "/S"]);
  // The uninstaller hands over to a temporary copy of itself and returns at once.
  run("wine", [join(folder, "uninstall.exe"), "/S"]);
  for (let waited = 0; waited < 120 && existsSync(folder); waited++) await setTimeout(500);
  assert.deepEqual([folder, shortcut].filter(existsSync), []);
  assert.deepEqual([PATCH_KEY, OPEN_KEY, UNINSTALL_KEY].filter(registry), []);
  assert.notDeepEqual(readdirSync(join(profile, "AppData/Local/Sova/backups")), []);
}
