// A home folder of its own for each test, so that several can run at once and none touches the user's settings.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export type SampleGame = "missing" | "goodlife" | "unity";

export const ROOT = resolve(import.meta.dirname, "../..");

export class Scratch {
  /** A scratch folder, which is also the app's home folder. */
  readonly folder = mkdtempSync(join(tmpdir(), "sova-window-"));
  protected readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    HOME: this.folder,
    XDG_CONFIG_HOME: join(this.folder, ".config"),
    XDG_DATA_HOME: join(this.folder, ".local/share"),
    PATH: `${join(this.folder, "bin")}:${process.env.PATH}`,
    LANGUAGE: "en",
    DICPATH: "",
  };
  protected readonly cleanUps: (() => Promise<unknown>)[] = [];

  constructor(private readonly profile: "debug" | "release" = "debug") {
    // The benchmark, which times the release build, names the settings that it made its projects with.
    if (profile === "debug") delete this.env.SOVA_HOME;
    this.nameAuthor("Sova");
  }

  /** Gives the name that signs edits, as the window asks at its first start. With `null` it has yet to ask. */
  nameAuthor(author: string | null): void {
    const home = this.env.SOVA_HOME ?? join(this.folder, ".local/share/Sova");
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "settings.json"), JSON.stringify({ author }));
  }

  protected binary(name: string): string {
    const path = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", this.profile, name);
    if (!existsSync(path)) throw new Error(`${path} is not built: run \`cargo build --workspace --bins --examples\``);
    return path;
  }

  /** Runs the `sova` command and returns what it prints. Throws if it fails. */
  sova(...args: string[]): string {
    return execFileSync(this.binary("sova"), args, { env: this.env, encoding: "utf8", stdio: "pipe" });
  }

  /** Makes a sample game and a Ukrainian project for it. */
  sample(name: SampleGame): { game: string; project: string } {
    const game = join(this.folder, `${name}-game`);
    const project = join(this.folder, `${name}-uk`);
    this.sova("sample", name, game);
    this.sova("init", project, "--game", game, "--lang", "uk");
    return { game, project };
  }

  /** Puts a shell script ahead of the system's program of this name. */
  standIn(program: string, script: string): void {
    mkdirSync(join(this.folder, "bin"), { recursive: true });
    writeFileSync(join(this.folder, "bin", program), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }

  /** Ends every process that was started here and removes the folder. */
  async clear(): Promise<void> {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
