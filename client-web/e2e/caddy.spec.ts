// Playing through the Caddyfiles that the project ships, on the machine's Caddy and on the one that Compose runs.
import { expect, type Browser } from "@playwright/test";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST, shipped, startCaddy, type Caddy } from "./caddy";
import { DESKTOP, test as base } from "./fixtures";
import { Player } from "./player";

interface Edition {
  name: string;
  program?: string;
  variables: Record<string, string>;
  /** Caddy 2.6 closes websockets on a reload, and cannot send a body again. */
  isRecent: boolean;
}

const EDITIONS: Edition[] = [
  { name: "the machine's Caddy", program: "caddy", variables: {}, isRecent: false },
  {
    name: "the Caddy that Compose runs",
    program: process.env.PINNED_CADDY,
    variables: { CADDY_PROXY_OPTION: /CADDY_PROXY_OPTION: (.+)/.exec(shipped("compose.yaml"))?.[1] ?? "" },
    isRecent: true,
  },
];

/** The limit on new guests from one address, which refills at one a second. */
const GUESTS_AT_ONCE = 400;

/** A node of another version, which is healthy and has no file of this one's. */
async function otherVersion() {
  const node = { ready: true, address: "", stop: () => server.close().closeAllConnections() };
  const server = createServer(({ url }, response) => {
    const health = { "/healthz": 200, "/readyz": node.ready ? 200 : 503 }[url!];
    response.writeHead(health ?? 404).end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  node.address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return node;
}

for (const { name, program, variables, isRecent } of EDITIONS) {
  const test = base.extend<{ caddy: Caddy; trustingBrowser: Browser }>({
    caddy: async ({ server }, use) => {
      const node = { HUNCHLESS_NODE: new URL(server.url).host };
      const caddy = await startCaddy(program!, "Caddyfile", { ...variables, ...node });
      // Only Caddy's own address is exempt from the limits, and the browser's, which is the same.
      server.flags = {
        "public-url": caddy.url,
        "trusted-proxy": "127.0.0.1",
        "rate-limit-exempt": "127.0.0.1",
      };
      await server.kill();
      await server.start();
      await use(caddy);
      await caddy.stop();
    },
    trustingBrowser: async ({ playwright, launchOptions, caddy }, use) => {
      const env = { ...process.env, HOME: await caddy.trustingHome() };
      const browser = await playwright.chromium.launch({ ...launchOptions, env });
      await use(browser);
      await browser.close();
    },
  });

  test.describe(name, () => {
    test.skip(!program, "PINNED_CADDY names no program");

    test("a board is finished over verified TLS, across a reload of Caddy and a restart behind it", async ({
      server,
      caddy,
      page: untrusting,
      trustingBrowser,
    }) => {
      await expect(untrusting.goto(caddy.url)).rejects.toThrow("ERR_CERT_AUTHORITY_INVALID");
      const plain = await untrusting.request.get(`${caddy.plainUrl}/daily`, {
        headers: { host: HOST },
        maxRedirects: 0,
      });
      expect(plain.headers().location).toMatch(/^https:\/\/hunchless\.test(:\d+)?\/daily$/);

      const page = await trustingBrowser.newPage({ ...DESKTOP, baseURL: caddy.url });
      const player = new Player(page);
      const [opened, engine] = [page.waitForEvent("websocket"), page.waitForResponse(/engine.*\.wasm$/)];
      const document = await page.goto("/daily");
      expect(await document!.headerValue("strict-transport-security")).toBe("max-age=31536000");
      expect((await engine).headers()["content-encoding"]).toBe("gzip");
      const socket = await opened;
      expect(socket.url()).toBe(`${caddy.url.replace("https", "wss")}/api/ws`);
      await player.advance();
      expect(await page.context().cookies()).toMatchObject([
        { name: "hunchless_session", secure: true, httpOnly: true },
      ]);
      expect((await caddy.ask("/metrics")).status).toBe(404);

      await caddy.reload();
      await player.advance();
      if (isRecent) expect(socket.isClosed()).toBe(false);

      await server.kill();
      await expect(player.reconnecting).toBeVisible();
      const waitingPage = caddy.ask("/");
      const waitingGuest = caddy.ask("/api/auth/guest", { method: "POST" }, '{"name": "Ann"}');
      // Long enough for Caddy to have been refused.
      await sleep(300);
      await server.start();
      const [home, guest] = await Promise.all([waitingPage, waitingGuest]);
      expect(home.status).toBe(200);
      if (isRecent) expect(guest).toMatchObject({ status: 200, text: expect.stringContaining("Ann") });
      await expect(player.reconnecting).toBeHidden();
      while (player.hidden > 1) await player.advance();
      await player.tap(await player.move(true));
      await expect(page.getByRole("heading", { name: "Solved without a slip" })).toBeVisible();
      expect(player.loads).toBe(1);
    });

    test("the server counts a client by its own address, whatever its headers claim", async ({ caddy }) => {
      let claims = 0;
      async function newGuest(localAddress: string) {
        const headers = { "x-forwarded-for": `2001:db8:${++claims}::1, 127.0.0.1` };
        return (await caddy.ask("/api/auth/guest", { method: "POST", localAddress, headers }, "{}")).status;
      }
      const statuses: unknown[] = [];
      while (!statuses.includes(429) && statuses.length < 2 * GUESTS_AT_ONCE)
        statuses.push(...(await Promise.all(Array.from({ length: 10 }, () => newGuest("127.0.0.2")))));
      expect(new Set(statuses)).toEqual(new Set([200, 429]));
      expect(await Promise.all([1, 2, 3, 4, 5].map(() => newGuest("127.0.0.3")))).toEqual(Array(5).fill(200));
    });

    test("of three nodes, a file comes from the one that has it, and the rest from those that are ready", async ({
      server,
    }) => {
      const script = /\/assets\/[^"]+\.js/.exec(await (await fetch(server.url)).text())![0];
      const others = [await otherVersion(), await otherVersion()] as const;
      const caddy = await startCaddy(program!, "Caddyfile.cluster", {
        ...variables,
        HUNCHLESS_NODE_1: others[0].address,
        HUNCHLESS_NODE_2: others[1].address,
        HUNCHLESS_NODE_3: new URL(server.url).host,
      });
      async function statusesOf(...paths: string[]) {
        const asked = paths.flatMap((path) =>
          Array.from({ length: 9 }, () => caddy.ask(path, { method: "HEAD" })),
        );
        return new Set((await Promise.all(asked)).map(({ status }) => status));
      }
      try {
        expect(await statusesOf(script, "/flags/ad.svg")).toEqual(new Set([200]));
        expect(await statusesOf("/assets/in-no-version.js")).toEqual(new Set([404]));
        // Every node is in use, and any other 404 is an answer.
        expect(await statusesOf("/daily")).toEqual(new Set([200, 404]));

        others[0].stop();
        others[1].ready = false;
        expect(await statusesOf(script)).toEqual(new Set([200]));
        await expect.poll(() => statusesOf("/daily")).toEqual(new Set([200]));
      } finally {
        await caddy.stop();
        for (const other of others) other.stop();
      }
    });
  });
}
