// Pencilling a what-if, and the voice of a board.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { clueKey } from "../src/games/deduction/state/clue-list";
import type { Voice } from "../src/themes/voice";
import { SMALL_PHONE, test } from "./fixtures";
import type { Player } from "./player";
import { checkScreenWithAxe } from "./screen-checks";

/** A live clue that puts a number on a set with at least two hidden squares. */
const countingClue = (player: Player) =>
  player.inspections.find(
    ({ counts: [count, other], cells, spent }) =>
      !spent && !other && count?.needs && count.open.length >= 2 && cells.length > 2,
  );

test("a what-if shows on the board and in the counts, judges nothing, and goes in one tap", async ({
  newPlayer,
}) => {
  const player = await newPlayer(SMALL_PHONE);
  const { page } = player;
  await page.goto("/daily");
  await player.settled();
  while (!countingClue(player)) await player.advance();
  const { clue, counts } = countingClue(player)!;
  const { open, state, found } = counts[0]!;
  const [first, second] = open as [number, number];
  const commands = () => player.sent.filter(({ type }) => type !== "ping").length;
  const listed = () => page.locator(".live-clues .clue-words").allTextContents();
  const [sent, before] = [commands(), await listed()];

  await player.button("What if").click();
  await expect(page.getByText("Nothing is checked or counted")).toBeVisible();
  for (const imagined of ["0", "1", undefined, "0"]) {
    await player.tile(first).click();
    expect((await player.tile(first).getAttribute("data-imagined")) ?? undefined).toBe(imagined);
  }
  await expect(page.locator(".answer")).toHaveCount(0);
  await player.button("Undo").click();
  await expect(page.locator("[data-imagined]")).toHaveCount(0);

  // Every hidden square of the set in the counted state, whether or not that breaks the clue.
  for (const cell of open) for (let taps = 0; taps <= state; taps++) await player.tile(cell).click();
  await expect(player.tile(second)).toHaveAccessibleName(/Supposed: /);
  await expect(player.tile(second).locator(".tile-imagined")).toHaveText("2");
  await page.locator(`[data-clue="${clueKey(clue)}"] .clue-text`).click();
  const count = page.locator(".supposed-count");
  await expect(count).toHaveText(new RegExp(`^In your what-if: ${found + open.length} .*none left open`));
  await player.tile(first).click();
  await expect(count).toHaveText(new RegExp(`^In your what-if: ${found + open.length - 1} `));
  await checkScreenWithAxe(page, "phone", "what-if");
  expect([commands(), await listed()]).toEqual([sent, before]);

  await page.reload();
  await expect(player.tile(second)).toHaveAttribute("data-imagined", String(state));
  await player.button("Discard").click();
  await expect(page.locator("[data-imagined]")).toHaveCount(0);
  await expect(player.button("Discard")).toBeHidden();
  expect(player.play).toMatchObject({ mistakes: 0, hints_used: 0 });
});

test("by keyboard, the answer keys pencil while supposing, and answer again afterwards", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto("/daily");
  const move = await player.move(true);
  await player.tile(move.cell).focus();
  const [right, wrong] = [await player.keyFor(move.state), await player.keyFor(move.state ? 0 : 1)];
  for (const key of ["w", wrong]) await page.keyboard.press(key);
  await expect(page.getByRole("grid")).toHaveAccessibleName("Board, in a what-if");
  await expect(page.getByRole("status").getByText(/^Supposed: \w+ is /)).toBeAttached();
  await page.keyboard.press("Backspace");
  await expect(page.locator("[data-imagined]")).toHaveCount(0);
  await page.keyboard.press(wrong);
  await expect(page.locator("[data-imagined]")).toHaveCount(1);
  await page.keyboard.press("Delete");
  await expect(page.locator("[data-imagined]")).toHaveCount(0);

  for (const key of ["w", wrong, "Escape", right]) await page.keyboard.press(key);
  await player.sees(move);
  await expect(player.button("Discard")).toBeHidden();
  expect(player.play.mistakes).toBe(0);
});

test("a board has a title and an opening, its tiles show their live clues, and the rest speak", async ({
  newPlayer,
}) => {
  const player = await newPlayer(SMALL_PHONE);
  const { page } = player;
  await page.goto("/daily");
  await player.settled();
  const file = new URL(`../src/themes/${player.play.theme}/voice/en.json`, import.meta.url);
  const { cases, lines } = JSON.parse(readFileSync(file, "utf8")) as Voice;
  const title = await page.locator(".score-title").textContent();
  await expect(page.locator(".opening-line")).toHaveText(cases.find((one) => one.title === title)!.opening);

  const said: string[] = [];
  while (player.hidden > 1) {
    await player.advance();
    const live = player.inspections.flatMap(({ clue, spent }) => ("cell" in clue && !spent ? clue.cell : []));
    await expect(page.locator(".tile-clue")).toHaveCount(live.length);
    for (const cell of live) await expect(player.tile(cell).locator(".tile-clue")).toBeVisible();
    if (!player.play.revealed.at(-1)!.clue)
      said.push((await page.locator(".square-remark q").textContent())!);
  }
  expect(said.length).toBeGreaterThan(0);
  expect(new Set(said).size).toBe(said.length);
  expect(lines).toEqual(expect.arrayContaining(said));

  await player.advance();
  await expect(page.locator(".finish").getByRole("button", { name: /Copy|Share/ })).toBeInViewport({
    ratio: 1,
  });
});
