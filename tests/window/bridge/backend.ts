// The process that runs the real commands. main.rs describes what passes between the two.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";

/** JSON as text, or a command's raw bytes. */
export interface Answer {
  ok: boolean;
  body: string | Uint8Array;
}

export class Backend {
  /** Gives the exit code, or the signal's name. */
  readonly ended: Promise<number | string | null>;
  private readonly process: ChildProcessByStdio<Writable, Readable, null>;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private unread = Buffer.alloc(0);
  private serial = 0;

  constructor(
    program: string,
    args: string[],
    env: NodeJS.ProcessEnv,
    private readonly onMessage: (channel: number, json: string) => void,
  ) {
    this.process = spawn(program, args, { env, stdio: ["pipe", "pipe", "inherit"] });
    this.ended = new Promise((resolve) => this.process.on("close", (code, signal) => resolve(code ?? signal)));
    // A call to a process that has ended is never answered, as in the app.
    this.process.stdin.on("error", () => undefined);
    this.process.stdout.on("data", (chunk: Buffer) => this.read(chunk));
  }

  call(command: string, json: string): Promise<Answer> {
    const id = ++this.serial;
    this.process.stdin.write(`[${id},${JSON.stringify(command)},${json}]\n`);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private read(chunk: Buffer): void {
    this.unread = Buffer.concat([this.unread, chunk]);
    for (let start = this.unread.indexOf("\n") + 1; start > 0; start = this.unread.indexOf("\n") + 1) {
      const [kind, id, format, length] = this.unread.toString("utf8", 0, start).split(" ");
      const end = start + Number(length);
      if (this.unread.length < end) return;
      const bytes = this.unread.subarray(start, end);
      this.unread = this.unread.subarray(end);
      const body = format === "json" ? bytes.toString() : new Uint8Array(bytes);
      if (kind === "message") this.onMessage(Number(id), bytes.toString());
      else this.waiting.get(Number(id))?.({ ok: kind === "ok", body });
    }
  }

  /** Ends it as closing the window does. */
  async exit(): Promise<void> {
    this.process.stdin.end();
    await this.ended;
  }

  async kill(): Promise<void> {
    this.process.kill("SIGKILL");
    await this.ended;
  }
}
