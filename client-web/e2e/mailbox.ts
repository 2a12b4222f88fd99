// A real SMTP server on loopback, and the codes that it has been sent.
import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./fixtures";

interface Mailbox {
  /** Takes the one unread mail, which must be for `address`, and returns the code in its subject. */
  codeFor(address: string): Promise<string>;
  /** The same for the long code in its text. */
  longCodeFor(address: string): Promise<string>;
  stop(): Promise<void>;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A test that asks for `mailbox` gets a server that sends its mail there. */
export const test = base.extend<{ mailbox: Mailbox }>({
  mailbox: async ({ server }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "hunchless-mail-"));
    const [listen, maildir] = [`127.0.0.1:${await freePort()}`, join(folder, "mail")];
    const child = spawn("aiosmtpd", ["-n", "-d", "-l", listen, "-c", "aiosmtpd.handlers.Mailbox", maildir]);
    await new Promise<void>((ready, fail) => {
      let log = "";
      child.stderr.on("data", (chunk) => (log += chunk).includes("listening") && ready());
      child.once("error", () => fail(new Error("These tests need aiosmtpd on PATH.")));
      child.once("close", () => fail(new Error(`aiosmtpd stopped: ${log}`)));
    });
    server.flags = { "smtp-url": `smtp://${listen}`, "mail-from": "play@example.org" };
    await server.kill();
    await server.start();

    const unread = () => readdirSync(join(maildir, "new")).map((name) => join(maildir, "new", name));
    async function take(address: string) {
      await expect.poll(unread).toHaveLength(1);
      const file = unread()[0]!;
      const mail = readFileSync(file, "utf8");
      rmSync(file);
      expect(mail).toContain(`X-RcptTo: ${address}`);
      return mail;
    }
    const codeFor = async (address: string) =>
      /^Subject:.*?(\d{3}) ?(\d{3})/m
        .exec(await take(address))!
        .slice(1)
        .join("");
    const longCodeFor = async (address: string) =>
      /^ +(\w{4}-\w{4}-\w{4})\s*$/m.exec(await take(address))![1]!;
    async function stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    }
    await use({ codeFor, longCodeFor, stop });
    await stop();
    rmSync(folder, { recursive: true });
  },
});
