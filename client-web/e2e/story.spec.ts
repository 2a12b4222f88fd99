// The whole story: a daily board in one click, and three friends who outlast a killed server.
import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { chooseOptions } from "./room-actions";

test("a stranger plays today's board within one click, and reload and back keep it", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.goto("/");
  await page.getByRole("link", { name: "Play today’s board" }).tap();
  await expect(page.getByRole("gridcell")).toHaveCount(20);
  const move = await player.advance();

  await page.reload();
  await player.sees(move);
  await page.goBack();
  await expect(player.button("Open a room")).toBeVisible();
  await page.goForward();
  await player.sees(move);
});

test("three friends finish one board although the server is killed", async ({ server, newPlayer }) => {
  const friends = [await newPlayer(), await newPlayer(PHONE), await newPlayer(PHONE)] as const;
  const [ana, bo, cy] = friends;
  await ana.page.goto("/");
  const link = await ana.openRoom("Ana");
  for (const [friend, name] of [
    [bo, "Bo"],
    [cy, "Cy"],
  ] as const) {
    await friend.page.goto(link);
    await friend.giveName(name);
    await expect(friend.page.getByText("Waiting for Ana")).toBeVisible();
  }
  await expect(ana.page.getByRole("list", { name: "Players" }).locator("bdi")).toHaveText([
    "Ana",
    "Bo",
    "Cy",
  ]);
  await ana.button("Start the round").click();

  let turn = 0;
  const takeTurn = () => friends[turn++ % 3]!.advance([...friends]);
  await takeTurn();
  await expect(cy.tile((await takeTurn()).cell)).toHaveAccessibleName(/Revealed by Bo/);
  while (turn < 6) await takeTurn();

  await server.kill();
  for (const friend of friends) await expect(friend.reconnecting).toBeVisible();
  const meanwhile = await bo.move(true);
  await bo.tap(meanwhile);
  await server.start();
  for (const friend of friends) {
    await friend.sees(meanwhile);
    await expect(friend.reconnecting).toBeHidden();
  }

  while (!ana.solved) await takeTurn();
  for (const friend of friends) {
    await expect(friend.page.getByRole("heading", { name: "Solved without a slip" })).toBeVisible();
    await expect(friend.revealed).toHaveCount(20);
    expect(friend.loads).toBe(1);
  }

  await chooseOptions(ana, { size: "3x3" });
  await ana.button("Start the next round").click();
  for (const friend of friends) {
    await expect(friend.page.getByRole("heading", { name: "Round 2" })).toBeVisible();
    await expect(friend.page.getByRole("gridcell")).toHaveCount(9);
  }
  await cy.advance([...friends]);
});
