// Measures how many live clues a phone shows beside the whole board, over whole plays in every mode and language.
import { expect } from "@playwright/test";
import { clueKey } from "../src/games/deduction/state/clue-list";
import type { StartMode } from "../src/generated/wire";
import { PHONE, SMALL_PHONE, test } from "./fixtures";
import { viewOf } from "./in-view";
import { command } from "./party";
import { findMove, Player } from "./player";
import { enter, host } from "./room-actions";
import { speak } from "./settings";

/** What Safari leaves of an iPhone 14. */
const COMMON_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const BOARDS_PER_MODE = Number(process.env.BOARDS_PER_MODE ?? 5);
const LANGUAGES = ["en", "es", "pt"];
const THEMES = ["gallery", "party", "farm", "forest", "stars", "workshop", "apothecary"];

/** By the engine, from the frames, and not by what the page chooses to list. */
const liveClues = ({ inspections }: Player) =>
  inspections.filter(({ spent }) => !spent).map(({ clue }) => clueKey(clue));

/** Shares every clue in hand, which is when split clues list the most. */
async function shareAll(players: Player[]) {
  for (const holder of players) {
    for (const { cell } of holder.play.revealed.filter((one) => one.clue && one.shared_by === undefined)) {
      await command(holder.page, { type: "share", play: holder.play.play, cell }, `share-${cell}`);
      const isShared = ({ play }: Player) =>
        play.revealed.some((one) => one.cell === cell && one.shared_by !== undefined);
      await expect.poll(() => players.every(isShared), { intervals: [10] }).toBe(true);
    }
  }
}

test("a phone shows the whole board with every live clue, and the smallest with at least four", async ({
  newPlayer,
}) => {
  test.setTimeout(BOARDS_PER_MODE * 120_000);
  const positions: { live: number; common: number; small: number }[] = [];
  let boards = 0;

  async function shownTo(player: Player) {
    const [view, live] = [await viewOf(player.page), liveClues(player)];
    expect(view).toMatchObject({ wholeBoard: true, scrollsSideways: false });
    expect(view.smallestTile).toBeGreaterThanOrEqual(44);
    return live.filter((key) => view.clues.includes(key)).length;
  }

  async function play(mode: StartMode, [common, small]: [Player, Player], room?: string) {
    const both = [common, small];
    const before = common.received.some(({ type }) => type === "play") ? common.play.play : undefined;
    const board = { level: (boards % 7) + 1, size: "4x5", theme: THEMES[Math.floor(boards / 3) % 7] };
    for (const player of both) if (room) await speak(player.page, LANGUAGES[boards % 3]!);
    const { play } = await command(common.page, { type: "start", mode, room, ...board }, `start-${boards}`);
    if (!room) for (const { page } of both) await page.goto(`/play/${play}`);
    for (const player of both) {
      await expect(() => expect(player.play.play).not.toBe(before)).toPass({ intervals: [25] });
      await expect(player.page.locator(".deduction-view:not(.finished)")).toBeVisible();
      await player.settled();
      if (!room) await speak(player.page, LANGUAGES[boards % 3]!);
    }
    boards++;
    while (!common.solved) {
      if (mode === "split") await shareAll(both);
      const live = liveClues(common).length;
      positions.push({ live, common: await shownTo(common), small: await shownTo(small) });
      const move = findMove(common.play, true)!;
      const last = common.hidden === 1;
      for (const mover of mode === "race" ? both : [both[positions.length % 2]!])
        await mover.clickThrough(move);
      if (last) await expect.poll(() => both.every(({ solved }) => solved)).toBe(true);
      else for (const player of both) await player.sees(move);
    }
  }

  const ana = await newPlayer(COMMON_PHONE);
  const secondTab = new Player(await ana.page.context().newPage());
  await secondTab.page.setViewportSize(SMALL_PHONE.viewport);
  await ana.page.goto("/daily");
  await ana.settled();
  for (let board = 0; board < BOARDS_PER_MODE; board++) await play("free", [ana, secondTab]);
  await speak(ana.page, "en");
  await secondTab.page.close();

  const bo = await newPlayer(SMALL_PHONE);
  const link = await host(ana, "Ana");
  await enter(bo, link, "Bo");
  for (const mode of ["coop", "race", "split"] as const)
    for (let board = 0; board < BOARDS_PER_MODE; board++) await play(mode, [ana, bo], link.slice(-6));

  const everyClue = positions.filter(({ live, common }) => common === live).length / positions.length;
  const counts = positions.map(({ live }) => live).sort((a, b) => a - b);
  const [median, tail] = [0.5, 0.95].map((share) => counts[Math.floor(share * counts.length)]);
  console.log(
    `${boards} boards, ${positions.length} positions, ${median} live clues at the median and ${tail} at the 95th percentile.`,
    `All are in view at 390×664 in ${(100 * everyClue).toFixed(1)}%.`,
  );
  expect(everyClue).toBeGreaterThanOrEqual(0.95);
  expect(positions.filter(({ live, small }) => small < Math.min(live, 4))).toEqual([]);
});
