// Takes the README's picture of a room. With pngquant on PATH: SCREENSHOTS=1 npx playwright test picture
import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { test } from "./fixtures";
import { chatLines, enter, host, openChat, say, startRound } from "./room-actions";

const PICTURE = "../docs/room.png";

test("a co-op round sits for its picture", async ({ newPlayer }) => {
  test.skip(process.env.SCREENSHOTS !== "1", "It rewrites a file of the documentation.");
  const teapot = await newPlayer({ viewport: { width: 1360, height: 720 } });
  const link = await host(teapot, "Teapot");
  const [comet, waffle, pebble] = [await newPlayer(), await newPlayer(), await newPlayer()];
  for (const [name, player] of Object.entries({ Comet: comet, Waffle: waffle, Pebble: pebble }))
    await enter(player, link, name);
  const all = [teapot, comet, waffle, pebble];
  await startRound(teapot, "Co-op", { size: "5x4", theme: "The gallery" });
  for (const player of all) await expect(player.tile(0)).toBeVisible();
  for (const player of [...all, comet, waffle, teapot]) await player.advance(all);

  const next = await teapot.move(true);
  const name = await teapot.tile(next.cell).locator(".tile-plaque b").innerText();
  await openChat(...all);
  await say(comet, "Good start!");
  await say(waffle, "I’m stuck. Anyone?");
  await say(pebble, `Look at ${name}, I think we can prove it`);
  await say(teapot, "Oh, I see it!");
  await expect(chatLines(teapot)).toHaveCount(4);
  const hidden = teapot.play.tags.flatMap((_, cell) =>
    cell === next.cell || teapot.play.revealed.some((square) => square.cell === cell) ? [] : cell,
  );
  for (const [player, cell] of [
    [comet, hidden[1]!],
    [waffle, hidden.at(-2)!],
    [pebble, next.cell],
  ] as const) {
    await player.tile(cell).click();
    await expect(teapot.tile(cell)).toHaveAccessibleName(/is looking here/);
  }
  await teapot.tile(next.cell).click();
  const input = await teapot.page.screenshot();
  writeFileSync(PICTURE, execFileSync("pngquant", ["--speed=1", "--nofs", "-"], { input }));
  expect(statSync(PICTURE).size).toBeLessThan(150_000);
});
