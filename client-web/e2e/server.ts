// The real server as a child process, on a database of its own. Every test meets the same day and the same deals.
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export const BINARY =
  process.env.HUNCHLESS_BIN ?? resolve(import.meta.dirname, "../../target/debug/hunchless");

/** Another seed gives other boards, themes and labels. */
const SEED = process.env.HUNCHLESS_TEST_SEED ?? "1";

export const OPERATOR_TOKEN = "a-token-for-the-tests";

const LISTENING = /Listening on (\S+)\. Metrics are at (\S+)\/metrics/;

/** A Wednesday. */
export const TODAY = "2027-02-10";

/** Noon in New York, whose days the server keeps. In summer it is an hour later there. */
const shiftTo = (day: string) => Date.parse(`${day}T12:00-05:00`) - Date.now();

export class Server {
  url = "";
  /** Of the console and the metrics. It changes with each start. */
  adminUrl = "";
  private process?: ChildProcess;
  private readonly folder = mkdtempSync(join(tmpdir(), "hunchless-e2e-"));
  private database = join(this.folder, "hunchless.db");

  /** Flags for the next start, besides the usual ones. */
  flags: Record<string, string> = {};

  /** Milliseconds that the next start adds to the machine's clock. */
  clockShift = shiftTo(TODAY);

  /** Takes any free port the first time, and the same one after that. */
  async start() {
    const flags = {
      listen: this.url ? new URL(this.url).host : "127.0.0.1:0",
      "admin-listen": "127.0.0.1:0",
      database: this.database,
      "rate-limit-exempt": "127.0.0.0/8",
      ...this.flags,
    };
    const env = {
      ...process.env,
      HUNCHLESS_OPERATOR_TOKEN: OPERATOR_TOKEN,
      HUNCHLESS_TEST_SEED: SEED,
      HUNCHLESS_TEST_CLOCK_SHIFT: String(this.clockShift),
    };
    const options = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    const child = spawn(BINARY, ["serve", ...options], { env, stdio: ["ignore", "ignore", "pipe"] });
    this.process = child;
    let log = "";
    child.stderr.on("data", (chunk) => (log += chunk));
    const [, address, adminUrl] = await new Promise<string[]>((ready, fail) => {
      createInterface(child.stderr).on("line", (line) => {
        const found = LISTENING.exec(line);
        if (found) ready(found);
      });
      child.once("error", fail).once("close", () => fail(new Error(`The server stopped: ${log}`)));
    });
    this.url = `http://${address}`;
    this.adminUrl = adminUrl!;
  }

  async kill() {
    const child = this.process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** The process stops running, but its connections stay open and the kernel accepts new ones. */
  freeze() {
    this.process?.kill("SIGSTOP");
  }

  thaw() {
    this.process?.kill("SIGCONT");
  }

  /** Runs `hunchless switch` on this server's database, as its operator would. */
  async switch(...words: string[]) {
    await promisify(execFile)(BINARY, ["switch", ...words, "--database", this.database]);
  }

  /** Restarts at noon of `day`. */
  async restartOn(day: string) {
    await this.kill();
    this.clockShift = shiftTo(day);
    await this.start();
  }

  /** Restarts today as an empty server that first ran on an earlier day. */
  async backdate(firstDay: string) {
    this.database = join(this.folder, `since-${firstDay}.db`);
    await this.restartOn(firstDay);
    await this.restartOn(TODAY);
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
