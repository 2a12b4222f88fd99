// The nginx configuration that the project ships, run with other ports and a self-signed certificate.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { Server } from "./server";

const SHIPPED = new URL("../../server/deploy/nginx.conf", import.meta.url);

/** What the distribution's own nginx.conf would supply, with every file in one folder. */
const around = (site: string) => `
  daemon off;
  pid nginx.pid;
  error_log stderr notice;
  events {}
  http {
    access_log off;
    ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`).join(" ")}
    ${site}
  }`;

/** Restarts `server` as the configuration's comment says, and makes it both of the upstream nodes. */
export async function behindNginx(server: Server) {
  const folder = mkdtempSync(join(tmpdir(), "hunchless-nginx-"));
  // Started by root, nginx's workers become another user, who must reach their temporary files.
  chmodSync(folder, 0o755);
  const certify =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  await promisify(execFile)("openssl", certify.split(" "), { cwd: folder });

  // nginx cannot choose its own ports, so these are held for it until the last moment.
  const holders = [createServer().listen(0, "127.0.0.1"), createServer().listen(0, "127.0.0.1")];
  await Promise.all(holders.map((holder) => once(holder, "listening")));
  const [plain, secure] = holders.map((holder) => `127.0.0.1:${(holder.address() as AddressInfo).port}`);
  const url = `https://${secure}`;
  server.flags = { "public-url": url, "trusted-proxy": "127.0.0.1" };
  await server.kill();
  await server.start();

  const site = readFileSync(SHIPPED, "utf8")
    .replace(/127\.0\.0\.1:808\d/g, new URL(server.url).host)
    .replace(/^ *listen \[::\].*\n/gm, "")
    .replace("listen 80", `listen ${plain}`)
    .replace("listen 443", `listen ${secure}`)
    .replaceAll("/etc/ssl/hunchless", folder);
  writeFileSync(join(folder, "nginx.conf"), around(site));
  await Promise.all(holders.map((holder) => once(holder.close(), "close")));

  const env = { ...process.env, PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env });
  let log = "";
  await new Promise<void>((ready, fail) => {
    createInterface(nginx.stderr).on("line", (line) => {
      log += `${line}\n`;
      if (line.includes("start worker process")) ready();
    });
    nginx.once("error", fail).once("close", () => fail(new Error(`nginx stopped: ${log}`)));
  });

  async function stop() {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  }
  return { url, plainUrl: `http://${plain}`, stop };
}
