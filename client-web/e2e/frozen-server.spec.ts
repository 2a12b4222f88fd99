// A server that stops running without closing its connections.
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { becomeGuest } from "./results";

test("a page notices that its server has frozen, and plays on when it wakes", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer();
  await player.page.goto("/daily");
  await player.advance();
  const move = await player.move(true);

  server.freeze();
  await player.tap(move);
  await expect(player.reconnecting).toBeVisible();

  server.thaw();
  await expect(player.reconnecting).toBeHidden();
  await player.sees(move);
  await player.advance();
});

test("a ping with no id is answered ahead of a start", async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await becomeGuest(page);
  const answer = await page.evaluate(async () => {
    const socket = new WebSocket(`ws://${location.host}/api/ws`);
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "start", mode: "free", size: "6x6", id: "slow" }));
      socket.send(JSON.stringify({ type: "ping" }));
    };
    return new Promise((heard) => {
      socket.onmessage = ({ data }: MessageEvent<string>) => {
        const message = JSON.parse(data) as object;
        if ("id" in message) heard(message);
      };
    });
  });
  expect(answer).toMatchObject({ type: "refused", id: null, code: "bad_request" });
});
