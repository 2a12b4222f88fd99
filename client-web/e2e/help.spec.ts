// Hints, counter-examples, inspecting and notes, on a phone and on a desktop.
import { expect, type Locator } from "@playwright/test";
import { Position } from "../src/generated/engine/engine.js";
import type { Cell, Inspection } from "../src/generated/wire";
import { DESKTOP, PHONE, test } from "./fixtures";
import { Network } from "./network";
import type { Player } from "./player";
import { checkScreen, checkScreenWithAxe } from "./screen-checks";

const hint = ({ page }: Player) => page.locator(".hint");
const hintButton = ({ page }: Player) => page.locator('[aria-keyshortcuts="h"]');

/** A board hard enough to need clues together, in a theme whose words the tests know. */
async function begin(player: Player, size = "4x5") {
  await player.page.goto("/");
  await player.page.getByLabel("Level").selectOption("6");
  await player.page.getByLabel("Size").selectOption(size);
  await player.page.getByLabel("Theme").selectOption("gallery");
  await player.button("Start a board").click();
  await player.settled();
}

function ask<Answer>({ play }: Player, question: (position: Position) => Answer): Answer {
  const position = new Position(JSON.stringify(play));
  const answer = question(position);
  position.free();
  return answer;
}

const cellsWith = ({ page }: Player, selector: string): Promise<Cell[]> =>
  page
    .getByRole("gridcell")
    .evaluateAll(
      (tiles, selector) => tiles.flatMap((tile, cell) => (tile.matches(selector) ? [cell] : [])),
      selector,
    );

const unfold = (player: Player) => player.button("Used clues").click();

function rowOf(player: Player, { clue }: Inspection): Locator {
  return player.page.locator(`[data-clue="${Object.entries(clue).flat().join("-")}"]`);
}

for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${device}, a hint gives the clues, then the square, then why`, async ({ newPlayer }) => {
    const player = await newPlayer(options);
    const { page } = player;
    await begin(player);
    const cluesNeeded = () =>
      (JSON.parse(ask(player, (at) => at.hint())) as { clues: unknown[] }).clues.length;
    while (cluesNeeded() < 2) await player.advance();

    await hintButton(player).click();
    await expect(hint(player)).toContainText("Hint 1/3");
    await expect(page.locator(".clue[data-hinted]")).toHaveCount(cluesNeeded());
    await expect(page.locator(".clue").first()).toHaveAttribute("data-hinted");
    expect(await cellsWith(player, "[data-pointed]")).toEqual([]);
    await checkScreen(page, device, "hint-1");

    await hintButton(player).click();
    await expect(hint(player)).toContainText("Hint 2/3");
    await expect.poll(() => player.play.hint?.step).toBe(2);
    expect(await cellsWith(player, "[data-pointed]")).toEqual([player.play.hint!.cell]);
    await expect(page.locator(".reason")).toHaveCount(0);
    await checkScreen(page, device, "hint-2");

    await page.keyboard.press("h");
    await expect(page.locator(".reason").first()).toHaveAttribute("aria-current", "step");
    await player.button("Next step").click();
    await expect(page.locator(".reason").nth(1)).toHaveAttribute("aria-current", "step");
    // A phone shows one reason at a time.
    if (device === "desktop") await page.locator(".reason").last().click();
    while (await player.button("Next step").isEnabled()) await player.button("Next step").click();
    await expect.poll(() => player.play.hint?.step).toBe(3);
    const move = { cell: player.play.hint!.cell!, state: player.play.hint!.state! };
    await expect(player.tile(move.cell)).toHaveAttribute("data-imagined", String(move.state));
    await checkScreenWithAxe(page, device, "hint-3");

    await page.reload();
    await expect(hint(player)).toContainText("Hint 3/3");
    await hintButton(player).click();
    await expect(page.locator(".reason").first()).toBeVisible();
    await player.tap(move);
    await player.sees(move);
    await expect(hint(player)).toBeHidden();
    expect(player.play.hints_used).toBe(3);
  });

  test(`on a ${device}, a counted mistake offers a board on which the claim is false`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer(options);
    const network = await Network.of(player.page);
    await begin(player);
    const guess = await player.move(false);
    network.holdAnswers();
    await player.tap(guess);
    await expect(player.tile(guess.cell)).toHaveAttribute("data-awaiting", "checking");
    await expect(player.button("Why not?")).toBeHidden();
    network.restore();

    await player.button("Why not?").click();
    await expect(player.page.getByRole("grid")).toHaveAccessibleName("Another board that fits the clues");
    await expect(player.tile(guess.cell)).toHaveAttribute("data-imagined", String(1 - guess.state));
    expect(await cellsWith(player, ":not([data-state], [data-imagined])")).toEqual([]);
    const ones = ask(player, (position) => position.counterExample(guess.cell, guess.state));
    expect(await cellsWith(player, '[data-state="1"], [data-imagined="1"]')).toEqual([...ones!]);
    await checkScreenWithAxe(player.page, device, "counter-example");

    await player.button("Back").click();
    await expect(player.page.locator("[data-imagined]")).toHaveCount(0);
  });

  test(`on a ${device}, a clue lights its squares, and a square lists its clues`, async ({ newPlayer }) => {
    const player = await newPlayer(options);
    const { page } = player;
    await begin(player);
    for (let moves = 0; moves < 7; moves++) await player.advance();
    const clues = player.inspections;
    await unfold(player);
    // A comparison, where the board has one, shows both kinds of ring.
    const clue = clues.find(({ counts }) => counts.length === 2 && !counts[0]?.needs) ?? clues[0]!;
    await rowOf(player, clue).locator(".clue-text").click();
    await expect(page.locator(".inspector p")).toHaveText(/\w.*\./);
    expect(await cellsWith(player, ':not([data-lit="out"])')).toEqual(clue.cells);
    await checkScreenWithAxe(page, device, "inspect-clue");

    await page.keyboard.press("Escape");
    await expect(page.locator("[data-lit]")).toHaveCount(0);
    const cell = clue.cells[0]!;
    await player.tile(cell).click();
    await player.button("Inspect").click();
    await expect(page.locator(".narrowed")).toBeVisible();
    const touching = clues.filter(({ cells }) => cells.includes(cell));
    await expect(page.locator(".clue")).toHaveCount(touching.length);
    for (const clue of touching) await expect(rowOf(player, clue)).toBeVisible();
    await checkScreen(page, device, "inspect-square");
    await page.keyboard.press("i");
    await expect(page.locator(".clue")).toHaveCount(clues.length);
  });

  test(`on a ${device}, marks and dimming survive a reload, and stay with their play`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer(options);
    const { page } = player;
    await begin(player, "8x8");
    const both = () => new Set(player.inspections.map(({ spent }) => spent)).size === 2;
    while (!both()) await player.advance();
    const [spent, live] = [true, false].map((wanted) =>
      rowOf(
        player,
        player.inspections.find((clue) => clue.spent === wanted)!,
      ),
    ) as [Locator, Locator];
    await expect(page.locator(".live-clues [data-dimmed]")).toHaveCount(0);
    await unfold(player);
    await expect(spent).toHaveAttribute("data-dimmed");
    for (const clue of [spent, live]) await clue.getByRole("button", { name: "Dim this clue" }).click();

    const { cell } = await player.move(false);
    await player.tile(cell).click();
    for (const key of ["1", "3", "4", "3", "m"]) await page.keyboard.press(key);
    await player.button("Blue triangle").click();
    await checkScreenWithAxe(page, device, "marks");

    await page.reload();
    await expect(player.tile(cell)).toHaveAccessibleName(
      /Mark: Yellow circle. Mark: Blue triangle. Mark: White diamond.$/,
    );
    await expect(live).toBeHidden();
    await unfold(player);
    await expect(live).toHaveAttribute("data-dimmed");
    await expect(spent).not.toHaveAttribute("data-dimmed");

    await begin(player);
    await expect(page.getByRole("gridcell")).toHaveCount(20);
    await expect(page.locator(".tile-marks")).toHaveCount(0);
  });
}

test("offline there is no hint, and the request outlives a reload to be counted once", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const network = await Network.of(player.page);
  await begin(player);
  await network.cut();
  await expect(player.reconnecting).toBeVisible();
  await hintButton(player).click();
  await hintButton(player).click();
  await expect(hint(player)).toContainText("once it has been counted");
  await expect(player.page.locator("[data-hinted], [data-pointed]")).toHaveCount(0);

  await player.page.reload();
  network.restore();
  await expect(hint(player)).toContainText("Hint 1/3");
  await player.advance();
  expect(player.play.hints_used).toBe(1);
});

test("a friend's hint shows to the whole room, and play goes on in step", async ({ newPlayer }) => {
  const [ana, bo] = [await newPlayer(), await newPlayer()];
  await ana.page.goto("/");
  await bo.page.goto(await ana.openRoom("Ana"));
  await bo.giveName("Bo");
  await ana.button("Start the round").click();
  await bo.settled();
  await hintButton(ana).click();
  await expect(hint(bo)).toContainText("Hint 1/3");
  await expect(bo.page.getByRole("log")).toHaveText("Ana asked for a hint.");
  await bo.advance([ana, bo]);
});
