// What a player is told when the server will start nothing more. The refusals are played back to the page.
import { expect } from "@playwright/test";
import type { Refusal, Request } from "../src/generated/wire";
import { PHONE, test } from "./fixtures";
import { checkScreen } from "./screen-checks";

const CAPPED: Refusal = { code: "rate_limited", message: "", retry_after_ms: 3_600_000 };
const FULL: Refusal = { code: "unavailable", message: "", retry_after_ms: 2_000 };

test("a cap on guests, rooms or rounds says what it is, and when to try again", async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const alert = page.getByRole("alert");
  await page.route("**/api/auth/guest", (route) => route.fulfill({ status: 429, json: CAPPED }), {
    times: 2,
  });
  await page.route("**/api/rooms", (route) => route.fulfill({ status: 503, json: FULL }), { times: 1 });
  await page.routeWebSocket("**/api/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, id } = JSON.parse(String(text)) as Request;
      if (type === "start") socket.send(JSON.stringify({ type: "refused", id, ...CAPPED }));
      else server.send(text);
    });
  });

  await page.goto("/daily");
  await expect(alert).toContainText(/limits how many guests.*Try again in 60 minutes/);
  await checkScreen(page, "phone", "cap-guest");
  await page.goto("/new-room");
  await page.getByLabel("Your name").fill("Ana");
  await player.button("Enter the room").click();
  await expect(alert).toContainText(/from one network\. Try again in 60 minutes/);
  await player.button("Enter the room").click();
  await expect(alert).toContainText(/The server is busy.*cannot start anything new/);
  await checkScreen(page, "phone", "cap-room");
  await player.button("Try again").click();
  await player.button("Start the round").click();
  await expect(alert).toContainText(/in a short time\. Try again in 60 minutes/);
  await expect(alert).toBeInViewport({ ratio: 1 });
  await checkScreen(page, "phone", "cap-round");
});

test("each cap has its own words, and a dated board says why it is still being asked for", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const alert = page.getByRole("alert");
  let refusal: Refusal | undefined;
  await page.routeWebSocket("**/api/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, id } = JSON.parse(String(text)) as Request;
      if (refusal && type !== "ping") socket.send(JSON.stringify({ type: "refused", id, ...refusal }));
      else server.send(text);
    });
  });

  for (const [address, reason, words] of [
    ["/daily", "too_many_open", /You have too much open.*wait half a minute/],
    ["/mystery/any", "address_full", /Your network has too much open/],
    ["/mystery", "too_many_stored", /too many games or rooms saved.*until some expire/],
  ] as const) {
    refusal = { ...CAPPED, reason };
    await page.goto(address);
    await expect(alert).toContainText(words);
    await expect(player.button("Try again")).toBeVisible();
  }
  await checkScreen(page, "phone", "cap-stored");
  refusal = { ...FULL, reason: "server_full", retry_after_ms: 30_000 };
  await page.goto("/r/ABCDEF");
  await player.giveName("Ana");
  await expect(alert).toContainText(/full or too busy.*Wait a little/);

  refusal = { ...FULL, retry_after_ms: 200 };
  await page.goto("/daily");
  await expect(alert).toContainText(/The server is busy.*keeps trying/);
  refusal = { ...refusal, reason: "server_full" };
  await expect(alert).toContainText(/full or too busy.*keeps trying/);
  await checkScreen(page, "phone", "cap-held-up");
  refusal = undefined;
  await expect(page.getByRole("gridcell")).toHaveCount(20);
});
