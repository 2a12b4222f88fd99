// The Caddyfiles that the project ships, run on loopback with other ports and Caddy's local authority.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request, type RequestOptions } from "node:https";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";

const run = promisify(execFile);

/** The browsers of the tests resolve this name to loopback. */
export const HOST = "hunchless.test";

export const shipped = (file: string) =>
  readFileSync(new URL(`../../server/deploy/${file}`, import.meta.url), "utf8");

/** Caddy cannot choose its own ports, so they are held for it until the last moment. */
async function holdPort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  return { port: (holder.address() as AddressInfo).port, release: () => once(holder.close(), "close") };
}

/** `variables` is what the Caddyfile reads from the environment, besides the host name. */
export async function startCaddy(program: string, file: string, variables: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "hunchless-caddy-"));
  const [plain, secure] = await Promise.all([holdPort(), holdPort()]);
  const admin = `unix/${folder}/admin`;
  const options = `
    admin ${admin}
    default_bind 127.0.0.1
    http_port ${plain.port}
    https_port ${secure.port}
    local_certs
    skip_install_trust`;
  const config = shipped(file).replace(/^\{$/m, `{${options}`);
  // Without those options, Caddy would listen on every interface and ask a public authority.
  if (!config.includes(options)) throw new Error(`${file} has no block of global options`);
  writeFileSync(join(folder, "Caddyfile"), config);

  const place = {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, HUNCHLESS_HOST: HOST, ...variables },
  };
  await Promise.all([plain.release(), secure.release()]);
  const caddy = spawn(program, ["run"], { ...place, env: { ...place.env, XDG_DATA_HOME: folder } });
  let log = "";
  await new Promise<void>((ready, fail) => {
    createInterface(caddy.stderr).on("line", (line) => {
      log += `${line}\n`;
      if (line.includes("certificate obtained successfully")) ready();
    });
    caddy.once("error", fail).once("close", () => fail(new Error(`Caddy stopped: ${log}`)));
  });
  const authority = join(folder, "caddy/pki/authorities/local/root.crt");

  /** One request, which fails unless the certificate is the authority's and names the host. */
  async function ask(path: string, options: RequestOptions = {}, body = "") {
    const headers = { host: `${HOST}:${secure.port}`, ...options.headers };
    const target = { host: "127.0.0.1", port: secure.port, servername: HOST, ca: readFileSync(authority) };
    const sent = request({ ...target, path, ...options, headers }).end(body);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }

  /** A home folder in which Chromium trusts the authority. No store of the machine's is touched. */
  async function trustingHome() {
    const store = join(folder, "browser/.pki/nssdb");
    mkdirSync(store, { recursive: true });
    await run("certutil", ["-d", `sql:${store}`, "-N", "--empty-password"]);
    await run("certutil", ["-d", `sql:${store}`, "-A", "-n", "Caddy", "-t", "C,,", "-i", authority]);
    return join(folder, "browser");
  }

  async function stop() {
    if (caddy.kill("SIGKILL")) await once(caddy, "exit");
    rmSync(folder, { recursive: true });
  }

  return {
    url: `https://${HOST}:${secure.port}`,
    plainUrl: `http://127.0.0.1:${plain.port}`,
    ask,
    trustingHome,
    // Without the address, Caddy 2.6 would reload whichever Caddy has the default one.
    reload: () => run(program, ["reload", "--force", "--address", admin], place),
    stop,
  };
}

export type Caddy = Awaited<ReturnType<typeof startCaddy>>;
