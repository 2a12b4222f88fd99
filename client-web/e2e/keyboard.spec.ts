// Each game from the front page to its end by keys alone, and what a screen reader is told on the way.
import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { english, MysteryPlayer } from "./mystery-player";
import { enter, host } from "./room-actions";

const lastHeard = (page: Page) => page.getByRole("log").locator("p").last();

async function tabTo(target: Locator) {
  await expect(target).toBeVisible();
  await expect(async () => {
    await target.page().keyboard.press("Tab");
    expect(await target.evaluate((element) => element.matches(":focus"))).toBe(true);
  }).toPass({ intervals: [0], timeout: 30_000 });
}

/** The keys that open the answer buttons and press that of each state. */
const BUTTON_KEYS = { 0: ["Enter", "Enter"], 1: ["Enter", "Tab", "Enter"] };

test("a whole board can be played by keyboard alone", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto("/");
  await tabTo(page.locator('a[href="/daily"]'));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1, name: "Daily" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(player.tile(0)).toBeFocused();

  await player.settled();
  const { width, height } = player.play;
  await expect(page.getByRole("grid").getByRole("rowheader")).toHaveCount(height);
  await expect(page.getByRole("grid").getByRole("columnheader")).toHaveCount(width + 1);
  for (const [key, cell] of [
    ["End", width - 1],
    ["PageDown", width * height - 1],
    ["ArrowRight", width * height - 1],
    ["Home", width * (height - 1)],
    ["PageUp", 0],
  ] as const) {
    await page.keyboard.press(key);
    await expect(player.tile(cell)).toBeFocused();
  }

  let at = 0;
  for (let turn = 0; turn === 0 || !player.solved; turn++) {
    const move = await player.move(true);
    const across = (move.cell % width) - (at % width);
    const down = Math.floor(move.cell / width) - Math.floor(at / width);
    const arrows = [
      ...Array<string>(Math.abs(across)).fill(across > 0 ? "ArrowRight" : "ArrowLeft"),
      ...Array<string>(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ];
    for (const key of arrows) await page.keyboard.press(key);
    // The letters and the two buttons take turns.
    const keys = turn % 2 ? [await player.keyFor(move.state)] : BUTTON_KEYS[move.state];
    for (const key of keys) await page.keyboard.press(key);
    await player.sees(move);
    if (!player.solved) {
      const tile = player.tile(move.cell);
      await expect(tile).toBeFocused();
      const [name, state] = await Promise.all(
        [".tile-plaque b", ".tile-state"].map((part) => tile.locator(part).textContent()),
      );
      const clue = /Clue: (.+)/.exec((await tile.getAttribute("aria-label"))!)?.[1];
      expect(!!clue).toBe(!!player.play.revealed.at(-1)!.clue);
      const said = clue
        ? `New clue: ${clue}`
        : `No clue. It says: ${await page.locator(".square-remark q").textContent()}`;
      await expect(lastHeard(page)).toHaveText(`${name} is ${state}. ${said}`);
    }
    at = move.cell;
  }
  await expect(page.getByRole("heading", { name: "Solved without a slip" })).toBeFocused();
});

test("a held Enter gives no answer, and the focus outlasts a team-mate's move", async ({ newPlayer }) => {
  const [ana, bo] = [await newPlayer(), await newPlayer()];
  await enter(bo, await host(ana, "Ana"), "Bo");
  await ana.button("Start the round").click();
  const move = await bo.move(true);
  await bo.tile(move.cell).focus();
  for (let repeats = 0; repeats < 3; repeats++) await bo.page.keyboard.down("Enter");
  await bo.page.keyboard.up("Enter");
  await expect(bo.answer(0)).toBeFocused();

  await ana.tap(move);
  await expect(bo.tile(move.cell)).toBeFocused();
  expect(bo.sent.filter(({ type }) => type === "tap")).toEqual([]);
});

test("a whole mystery can be played by keyboard alone", async ({ newPlayer }) => {
  const ana = new MysteryPlayer(await newPlayer());
  const { page } = ana;
  await page.goto("/");
  await tabTo(page.locator('a[href="/mystery"]'));
  await page.keyboard.press("Enter");
  do {
    await expect(ana.field).toBeFocused();
    const [country, count] = [english(ana.wrongCountry), ana.play.guesses.length + 1];
    await page.keyboard.type(`${country}\n`);
    await ana.shows(count);
    const hint = await ana.hints.last().locator("> span").first().textContent();
    await expect(lastHeard(page)).toContainText(`It is not ${country}. New hint: ${hint}`);
  } while (ana.candidates.length > 1);

  await page.keyboard.type(english(ana.candidates[0]!));
  for (const key of ["ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { name: "You found it!" })).toBeFocused();
  await tabTo(page.getByRole("link", { name: "Play again" }));
  await page.keyboard.press("Enter");
  await expect(ana.hints).toHaveCount(1);
  await expect(ana.field).toBeFocused();
});
