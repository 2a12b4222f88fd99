// A page left open while the server is upgraded goes on, or asks for a reload, and loses nothing.
import { expect, type Page } from "@playwright/test";
import type { Message } from "../src/generated/wire";
import { PHONE, test } from "./fixtures";
import { chatField, host, openChat, openOptions } from "./room-actions";
import { checkScreen, checkScreenWithAxe, saveOtherSize } from "./screen-checks";

/** Until the page loads again, the server seems to have another client, and none of the files that match. */
async function upgrade(page: Page, gone = /\/assets\//) {
  // Fetched beforehand, since the page may ask while the server is down.
  const served = await (await page.request.get("/")).text();
  let reloaded = false;
  await page.route("**/*", (route, request) => {
    reloaded ||= request.isNavigationRequest();
    if (reloaded) return route.continue();
    if (gone.test(request.url())) return route.fulfill({ status: 404 });
    if (new URL(request.url()).pathname !== "/") return route.continue();
    return route.fulfill({ body: served.replace(/-[\w-]+\.js"/, '-newer.js"') });
  });
}

const banner = (page: Page) => page.locator(".banner", { hasText: "A new version is out" });
const reload = (page: Page) => banner(page).getByRole("button", { name: "Reload" }).click();

test("a screen or an engine whose files have gone asks for a reload", async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.goto("/");
  await expect(page.getByLabel("Theme").getByRole("option")).toHaveCount(8);
  await upgrade(page);
  await page.getByRole("link", { name: "Play today’s board" }).click();
  await expect(banner(page)).toBeVisible();
  await player.advance();
  await checkScreen(page, "phone", "upgrade-banner");
  await saveOtherSize(page, "upgrade-banner");
  const revealed = await player.revealed.count();
  await banner(page).getByRole("button", { name: "Close" }).click();
  await player.unfoldMasthead();
  await page.getByRole("link", { name: "Account" }).click();
  await expect(page.getByRole("heading")).toHaveText("A new version is out");
  await checkScreenWithAxe(page, "phone", "upgrade-page");
  await saveOtherSize(page, "upgrade-page");
  await player.button("Reload").click();
  await expect(page).toHaveTitle("Account · Hunchless");
  await page.goBack();
  await expect(player.revealed).toHaveCount(revealed);

  await player.unfoldMasthead();
  await page.getByRole("link", { name: "Hunchless" }).click();
  await upgrade(page, /\.wasm$/);
  await page.getByRole("link", { name: "Play Mystery" }).click();
  await expect(page.getByRole("heading")).toHaveText("A new version is out");
  await reload(page);
  await expect(page).toHaveTitle("Mystery · Hunchless");
});

test("a room plays on through an upgrade, and the reload keeps a half-written line", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await host(player, "Teapot");
  // The themes' names are files too, and one that failed would bring the banner before the restart does.
  await openOptions(player);
  await expect(page.getByLabel("Theme").getByRole("radio")).toHaveCount(8);
  await player.button("Start the round").click();
  await player.settled();
  await openChat(player);
  await chatField(player).fill("Look at row 2");
  await upgrade(page);
  await server.kill();
  await server.start();
  await expect(banner(page)).toBeVisible();
  const move = await player.advance();
  await reload(page);
  await expect.poll(() => player.loads).toBe(2);
  await player.sees(move);
  await openChat(player);
  await expect(chatField(player)).toHaveValue("Look at row 2");
  await expect(banner(page)).toBeHidden();
});

test("a clue or a message that the page does not know asks for a reload", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  let newer = (message: Message): object[] => {
    if (message.type !== "play" || message.game === "mystery") return [message];
    const says = { kind: "count", set: { kind: "board" }, state: 0, amount: { kind: "prime" } };
    const unknown = [says, { kind: "knight", cell: 0 }].map((says) => ({ says, constraints: [] }));
    return [{ ...message, opening: [...message.opening, ...unknown] }];
  };
  await page.routeWebSocket("**/api/ws", (socket) => {
    socket.connectToServer().onMessage((frame) => {
      for (const message of newer(JSON.parse(String(frame)) as Message)) socket.send(JSON.stringify(message));
    });
  });
  await page.goto("/daily");
  const unread = page.locator(".clue-text", { hasText: "Reload the page to read this clue." });
  // With no constraints they are spent.
  await player.button("Used clues").click();
  await expect(unread).toHaveCount(2);
  await unread.first().click();
  const move = await player.advance();

  newer = (message) => (message.type === "revealed" ? [{ type: "applauded" }, message] : [message]);
  await reload(page);
  await expect.poll(() => player.loads).toBe(2);
  await player.sees(move);
  for (const fold of await player.button("Used clues").all()) await fold.click();
  await expect(unread).toHaveCount(0);
  await expect(banner(page)).toBeHidden();
  await player.advance();
  await expect(banner(page)).toBeVisible();
});

// Its page is made without `newPlayer`, which fails a test whose page reports an error.
test("a screen that fails to draw offers a reload, and other screens still work", async ({
  server,
  page,
}) => {
  await page.route("**/api/calendar*", async (route) => {
    const calendar = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...calendar, week: null } });
  });
  await page.goto(`${server.url}/week`);
  await expect(page.getByRole("alert")).toContainText("Reload the page and try again.");
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.getByRole("heading", { name: "Neighbours" })).toBeVisible();
});
