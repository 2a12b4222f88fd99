// A stranger's visit: what it costs to download, whom it talks to, and the addresses along the way.
import { expect, type Page } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { PHONE, test } from "./fixtures";
import { checkScreen, checkScreenWithAxe, saveOtherSize } from "./screen-checks";

const BUDGET = 250_000;

/** A PNG's width and height are at fixed places in its header. */
async function sizeOf(page: Page, path: string) {
  const png = await (await page.request.get(path)).body();
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

test("the first tap is accepted within the budget, in every language", async ({ newPlayer }) => {
  for (const locale of ["en-US", "es-MX", "pt-BR"]) {
    const player = await newPlayer({ ...PHONE, locale });
    const { page } = player;
    const fetched: Promise<{ url: string; body: Buffer }>[] = [];
    page.on("requestfinished", (request) => {
      const body = request.response().then((response) => response!.body());
      fetched.push(body.then((body) => ({ url: request.url(), body })));
    });
    await page.goto("/");
    await page.locator('a[href="/daily"]').click();
    await player.advance();
    await page.evaluate(async () => void (await document.fonts.ready));

    page.removeAllListeners("requestfinished");
    const responses = await Promise.all(fetched);
    const frames = JSON.stringify(player.received).length;
    const bytes = responses.reduce((sum, { body }) => sum + gzipSync(body).length, frames);
    console.log(`The first board in ${locale}: ${bytes} bytes in ${responses.length} responses`);
    expect(bytes).toBeLessThan(BUDGET);
    const named = (pattern: RegExp) => responses.map(({ url }) => url).filter((url) => pattern.test(url));
    for (const one of [/\.wasm$/, /\/art-/, /\/clues-/, /\/screens-/]) expect(named(one)).toHaveLength(1);
    expect(named(/\/flags\/|\/assets\/(account|guide|mystery|privacy|report|room|round|sections)/i)).toEqual(
      [],
    );
    await page.close();
  }
});

test("each screen has its address and title, through back and reload, and asks no third party", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const hosts = new Set<string>();
  page.context().on("request", (request) => hosts.add(new URL(request.url()).host));
  page.on("websocket", (socket) => hosts.add(new URL(socket.url()).host));
  const link = (name: string) => page.getByRole("link", { name, exact: true });

  await page.goto("/");
  for (const name of ["Play today’s board", "Friends", "Mystery", "The week", "Archive"])
    await expect(link(name)).toBeInViewport({ ratio: 1 });
  await link("Friends").click();
  await expect(player.button("Open a room")).toBeInViewport();

  const trail: { url: string; title: string | RegExp }[] = [];
  async function arrive(title: string | RegExp) {
    await expect(page).toHaveTitle(title);
    trail.push({ url: page.url(), title });
  }
  async function follow(name: string, title: string) {
    await link(name).click();
    await arrive(name === "Hunchless" ? name : `${title} · Hunchless`);
  }
  const home = () => follow("Hunchless", "");

  await follow("Play today’s board", "Daily · Feb 10");
  await player.settled();
  await player.unfoldMasthead();
  await follow("How to play", "How to play");
  await follow("Mystery", "How to play Mystery");
  await follow("Play Mystery", "Mystery");
  await home();
  await follow("See the week’s boards", "This week");
  await follow("Settings", "Settings");
  await home();
  await follow("Browse the archive", "Archive · February 2027");
  await home();
  await follow("Privacy", "Privacy");
  await checkScreenWithAxe(page, "phone", "privacy");
  await saveOtherSize(page, "privacy");
  await follow("Go to your data", "Account");
  await follow("History", "History");
  await follow("Leagues", "Leagues");
  await follow("Rankings", "Rankings · Day");
  await follow("Week", "Rankings · Week");
  await follow("How to play", "How to play");
  await follow("Rooms", "How to play in a room");
  await checkScreen(page, "phone", "rules-rooms");
  await saveOtherSize(page, "rules-rooms");
  await link("Play with friends").click();
  await player.giveName("Teapot");
  await arrive(/^Room \w{6} · Hunchless$/);

  // Back goes through one document. Forward meets a fresh one at each address.
  for (const { url, title } of trail.toReversed()) {
    await expect(page).toHaveURL(url);
    await expect(page).toHaveTitle(title);
    await page.goBack();
  }
  expect(player.loads).toBe(1);
  const reloaded = new Set<string>();
  for (const { url, title } of trail) {
    await page.goForward();
    await expect(page).toHaveURL(url);
    if (reloaded.has(url)) continue;
    reloaded.add(url);
    await page.reload();
    await expect(page).toHaveTitle(title);
  }
  await page.goto(`${page.url()}/screen`);
  await expect(page).toHaveTitle(/^Room \w{6} · Projector view · Hunchless$/);
  expect([...hosts]).toEqual([new URL(server.url).host]);
});

test("a link has a preview, and the page has what an installed app needs", async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await page.goto("/");
  const tag = (selector: string, name: string) =>
    page.locator(selector).getAttribute(name) as Promise<string>;
  expect(await tag('[property="og:title"]', "content")).toBe("Hunchless");
  expect(await sizeOf(page, await tag('[property="og:image"]', "content"))).toBe("1200x630");
  expect(await sizeOf(page, await tag('[rel="apple-touch-icon"]', "href"))).toBe("180x180");

  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Hunchless", display: "kStandalone", startUrl: page.url() });
  const { icons } = (await (await page.request.get(await tag('[rel="manifest"]', "href"))).json()) as {
    icons: { src: string; sizes: string }[];
  };
  expect(icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512", "512x512"]);
  for (const { src, sizes } of icons) expect(await sizeOf(page, src)).toBe(sizes);

  const colour = page.locator('[name="theme-color"]');
  await expect(colour).toHaveAttribute("content", "rgb(243, 236, 221)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(colour).toHaveAttribute("content", "rgb(18, 29, 28)");
});

test("the code field takes a room's code however it was passed on", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto("/");
  const link = await player.openRoom("Ana");
  const code = link.slice(-6);
  const fullWidth = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  for (const pasted of [fullWidth, `${link}/watch`, `Wanna play? ${link}`, `#${code}`]) {
    await page.goto("/");
    await page.getByLabel("Or type a room’s code").fill(pasted);
    await player.button("Join").click();
    await expect(page, pasted).toHaveURL(link);
  }
});
