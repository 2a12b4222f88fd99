// Getting into a room, and being told why when a page cannot be shown.
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { chatLines, openChat, say } from "./room-actions";

test("a name with HTML in it stays text", async ({ newPlayer }) => {
  const name = "<img src=x><b>{ $x }</b>";
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await host.page.goto("/");
  await friend.page.goto(await host.openRoom(name));
  await friend.giveName("Bo");
  await expect(friend.page.getByText(`Waiting for ${name} to start`)).toBeVisible();
  await host.button("Start the round").click();
  const move = await host.advance([host, friend]);
  expect(await friend.tile(move.cell).getAttribute("aria-label")).toContain(name);
  await friend.button("People and room").click();
  await expect(friend.page.getByRole("dialog").locator(".members bdi").first()).toHaveText(name);
  await expect(friend.page.locator("main img, .members img")).toHaveCount(0);
});

test("on plain http the link is copied, and a pasted link or a sloppy code joins", async ({
  server,
  newPlayer,
}) => {
  const baseURL = server.url.replace("127.0.0.1", "hunchless.test");
  const [host, friend] = [await newPlayer({ baseURL }), await newPlayer({ baseURL })];
  await host.page.goto("/");
  expect(await host.page.evaluate("isSecureContext")).toBe(false);
  const link = await host.openRoom("Ana");
  expect(link).toMatch(`${baseURL}/r/`);
  const qr = host.page.getByRole("img", { name: "QR code" });
  await expect.poll(() => qr.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await host.button("Copy").click();
  await expect(host.page.getByText("Copied.")).toBeVisible();

  await friend.page.goto("/");
  await friend.page.getByLabel("room’s code").fill(link.slice(-6).toLowerCase().replace(/.../, "$& "));
  await friend.button("Join").click();
  await friend.giveName("x".repeat(31));
  await expect(friend.page.getByRole("alert")).toContainText("1 to 30 characters");
  await friend.giveName("Bo");
  await expect(friend.page.getByText("Waiting for Ana")).toBeVisible();
  await expect(friend.page).toHaveURL(link);

  await friend.page.goto("/");
  await friend.page.getByLabel("room’s code").press("ControlOrMeta+v");
  await expect(friend.page.getByLabel("room’s code")).toHaveValue(link);
  await friend.button("Join").click();
  await expect(friend.page).toHaveURL(link);
  await host.button("Start the round").click();
  await friend.advance([host, friend]);
  await openChat(friend, host);
  await say(friend, "No padlock here");
  await expect(chatLines(host)).toHaveText(["Bo No padlock here"]);
});

test("a page that cannot be shown says why", async ({ newPlayer }) => {
  const [owner, stranger] = [await newPlayer(), await newPlayer()];
  await owner.page.goto("/");
  await owner.button("Start a board").click();
  await owner.settled();
  const created = await owner.page.request.post("/api/rooms", {
    data: { seats: 1 },
    headers: { Origin: new URL(owner.page.url()).origin },
  });
  await stranger.page.goto(`/r/${(await created.json()).code}`);
  await stranger.giveName("Bo");
  await expect(stranger.page.getByRole("heading")).toHaveText("This room is full");

  for (const [address, heading] of [
    [owner.page.url(), "This board is someone else’s"],
    ["/play/nothing", "There is no such board"],
    ["/r/nothing", "There is no such room"],
    ["/nothing", "There is no such page"],
  ] as const) {
    await stranger.page.goto(address);
    await expect(stranger.page.getByRole("heading")).toHaveText(heading);
  }
});

test("a player whose session is gone is told so", async ({ server, newPlayer }) => {
  const player = await newPlayer();
  await player.page.goto("/daily");
  await player.settled();
  await player.page.context().clearCookies();
  await server.kill();
  await server.start();
  await expect(player.page.getByText("Your session has ended")).toBeVisible();
  await player.button("Reload").click();
  await expect.poll(() => player.loads).toBe(2);
  await player.advance();
});
