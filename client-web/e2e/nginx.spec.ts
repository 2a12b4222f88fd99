// Playing through the nginx configuration that the project ships.
import { expect } from "@playwright/test";
import { DESKTOP, test as base } from "./fixtures";
import { behindNginx } from "./nginx";

const test = base.extend<{ nginx: Awaited<ReturnType<typeof behindNginx>> }>({
  nginx: async ({ server }, use) => {
    const nginx = await behindNginx(server);
    await use(nginx);
    await nginx.stop();
  },
});

test("a board is finished over TLS through nginx, across a restart behind it", async ({
  server,
  nginx,
  newPlayer,
}) => {
  const player = await newPlayer({ ...DESKTOP, baseURL: nginx.url, ignoreHTTPSErrors: true });
  const { page } = player;
  const plain = await page.request.get(`${nginx.plainUrl}/daily`, { maxRedirects: 0 });
  expect(plain.headers().location).toBe("https://127.0.0.1/daily");

  const [socket, engine] = [page.waitForEvent("websocket"), page.waitForResponse(/engine.*\.wasm$/)];
  await page.goto("/daily");
  expect((await socket).url()).toBe(`${nginx.url.replace("https", "wss")}/api/ws`);
  expect((await engine).headers()["content-encoding"]).toBe("gzip");
  await player.advance();
  expect(await page.context().cookies()).toMatchObject([
    { name: "hunchless_session", secure: true, httpOnly: true },
  ]);

  await server.kill();
  await expect(player.reconnecting).toBeVisible();
  await server.start();
  await expect(player.reconnecting).toBeHidden();
  while (player.hidden > 1) await player.advance();
  await player.tap(await player.move(true));
  await expect(page.getByRole("heading", { name: "Solved without a slip" })).toBeVisible();
  expect(player.loads).toBe(1);
});
