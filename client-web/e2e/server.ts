// The real server as a child process, on a database of its own.
import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = process.env.HUNCHLESS_BIN ?? resolve(import.meta.dirname, "../../target/debug/hunchless");

/** In Python because Node 20 has no SQLite of its own. */
const SET_FIRST_DAY = `
import sqlite3, sys
with sqlite3.connect(sys.argv[1]) as db:
    db.execute("UPDATE settings SET value = ? WHERE name = 'first_day'", [sys.argv[2]])
`;

export class Server {
  url = "";
  private process?: ChildProcess;
  private readonly folder = mkdtempSync(join(tmpdir(), "hunchless-e2e-"));
  private readonly database = join(this.folder, "hunchless.db");

  /** Flags for the next start, besides the usual ones. */
  flags: Record<string, string> = {};

  /** Takes any free port the first time, and the same one after that. */
  async start() {
    const flags = {
      listen: this.url ? new URL(this.url).host : "127.0.0.1:0",
      "admin-listen": "127.0.0.1:0",
      database: this.database,
      "rate-limit-exempt": "127.0.0.0/8",
      ...this.flags,
    };
    const child = spawn(BINARY, [
      "serve",
      ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`),
    ]);
    this.process = child;
    let log = "";
    child.stderr.on("data", (chunk) => (log += chunk));
    const line = await new Promise<string>((ready, fail) => {
      createInterface(child.stdout).once("line", ready);
      child.once("error", fail).once("close", () => fail(new Error(`The server stopped: ${log}`)));
    });
    this.url = line.replace("Hunchless is ready at ", "");
  }

  async kill() {
    const child = this.process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Restarts as a server that first ran on an earlier day. */
  async backdate(firstDay: string) {
    await this.kill();
    execFileSync("python3", ["-c", SET_FIRST_DAY, this.database, firstDay]);
    await this.start();
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
