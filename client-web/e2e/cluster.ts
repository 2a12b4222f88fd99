// Turns a test's server into one of two nodes, on a Postgres and a NATS of their own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Server } from "./server";

const WITH_POSTGRES = resolve(import.meta.dirname, "../../.ci/with-postgres");

/** The first group of the first line that matches. */
async function awaitLine(output: Readable, pattern: RegExp): Promise<string> {
  for await (const line of createInterface(output)) {
    const found = pattern.exec(line)?.[1];
    if (found) return found;
  }
  throw new Error(`The output ended without a line like ${pattern}`);
}

export async function asCluster(first: Server) {
  // The database lasts until the shell's input is closed.
  const postgres = spawn(WITH_POSTGRES, ["sh", "-c", "echo $TEST_POSTGRES_URL; cat"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const nats = spawn("nats-server", ["--addr", "127.0.0.1", "--port", "-1"], { env });
  const second = new Server();
  async function stop() {
    await Promise.all([first.kill(), second.remove()]);
    const running = [postgres, nats].filter((child) => child.exitCode === null);
    const ended = Promise.all(running.map((child) => once(child, "exit")));
    postgres.stdin.end();
    nats.kill();
    await ended;
  }

  try {
    const database = await awaitLine(postgres.stdout, /^(postgres:.+)/);
    const natsAddress = await awaitLine(nats.stderr, /client connections on (\S+)/);
    await first.kill();
    for (const node of [first, second]) {
      node.flags = { database, "nats-url": `nats://${natsAddress}` };
      await node.start();
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { second, stop };
}
