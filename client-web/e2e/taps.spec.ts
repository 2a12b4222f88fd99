// What a tap shows before and after the server has answered it.
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { Network } from "./network";
import type { Player } from "./player";

const mistakes = (player: Player) => player.page.locator(".score-mistakes");
const refusal = (player: Player) => player.page.getByText("The clues don’t prove");
const tapIds = (player: Player) => player.sent.filter(({ type }) => type === "tap").map(({ id }) => id);

test("a forced tap shows before the server answers", async ({ newPlayer }) => {
  const player = await newPlayer();
  const network = await Network.of(player.page);
  await player.page.goto("/daily");
  const move = await player.move(true);

  network.holdAnswers();
  await player.tap(move);
  await expect(player.tile(move.cell)).toHaveAttribute("data-state", String(move.state));
  await expect(player.tile(move.cell)).toHaveAttribute("data-awaiting", "ahead");
  network.restore();
  await player.sees(move);
});

test("offline, an unforced tap shows no verdict, holds up play, and is counted once", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto("/daily");
  const [guess, proof] = [await player.move(false), await player.move(true)];

  await player.choose(proof.cell);
  const key = await player.keyFor(proof.state);

  await page.context().setOffline(true);
  await expect(player.reconnecting).toBeVisible();
  await player.tap(guess);
  await expect(player.tile(guess.cell)).toHaveAccessibleName(/being checked/);
  await player.tile(proof.cell).click();
  await page.keyboard.press(key);
  await expect(player.answer(0)).toBeHidden();
  await expect(player.tile(proof.cell)).not.toHaveAttribute("data-state");
  await expect(refusal(player)).toBeHidden();
  await expect(mistakes(player)).toHaveText("0 mistakes");

  await page.context().setOffline(false);
  await expect(refusal(player)).toBeVisible();
  await player.advance();
  await expect(mistakes(player)).toHaveText("1 mistake");
});

test("a reload does not discard an unforced tap that never left", async ({ newPlayer }) => {
  const player = await newPlayer();
  const network = await Network.of(player.page);
  await player.page.goto("/daily");
  const guess = await player.move(false);

  await network.cut();
  await expect(player.reconnecting).toBeVisible();
  await player.tap(guess);
  await player.page.reload();
  await expect(player.reconnecting).toBeVisible();
  expect(tapIds(player)).toEqual([]);

  network.restore();
  await expect(refusal(player)).toBeVisible();
  await player.advance();
  await expect(mistakes(player)).toHaveText("1 mistake");
});

test("a mistake whose answer was lost is not counted again after a reload", async ({ newPlayer }) => {
  const player = await newPlayer();
  const network = await Network.of(player.page);
  await player.page.goto("/daily");
  const guess = await player.move(false);

  network.holdAnswers();
  await player.tap(guess);
  await expect.poll(() => player.play.mistakes).toBe(1);
  await expect(refusal(player)).toBeHidden();
  await network.cut();
  await player.page.reload();
  network.restore();

  await expect(refusal(player)).toBeVisible();
  await expect.poll(() => tapIds(player).length).toBeGreaterThan(1);
  expect(new Set(tapIds(player)).size).toBe(1);
  await player.advance();
  await expect(mistakes(player)).toHaveText("1 mistake");
});

test("a double click on a wrong answer is one mistake", async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.page.goto("/daily");
  const guess = await player.move(false);
  await player.choose(guess.cell);
  const key = await player.keyFor(guess.state);
  await player.answer(guess.state).dblclick();
  await expect(refusal(player)).toBeVisible();
  await player.page.keyboard.press(key);
  await player.advance();
  await expect(mistakes(player)).toHaveText("1 mistake");
});
