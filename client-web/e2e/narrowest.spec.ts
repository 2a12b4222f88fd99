// On the narrowest phone a whole clue stays in view: through the tutorial, with every step of a hint, and on 8×8.
import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { viewOf } from "./in-view";
import { command } from "./party";
import type { Player } from "./player";
import { becomeGuest } from "./results";
import { enter, host } from "./room-actions";
import { overflowing } from "./screen-checks";
import { speak } from "./settings";

const NARROWEST = { ...PHONE, viewport: { width: 320, height: 568 } };

async function expectClueInView({ page }: Player, when: string) {
  const { clues, quote, wholeBoard, scrollsSideways } = await viewOf(page);
  const seen = { clue: clues.length > 0 || quote, wholeBoard, scrollsSideways };
  expect(seen, when).toEqual({ clue: true, wholeBoard: true, scrollsSideways: false });
}

/** Takes the three steps of a hint, and turns through its reasons. Keys do it, since they are never shielded. */
async function checkWholeHint(player: Player, when: string) {
  const { page } = player;
  // A hint lasts until its own square is revealed.
  if (await page.locator(".hint-step").isVisible())
    return expectClueInView(player, `${when}, an earlier hint`);
  await page.locator(".clues").focus();
  for (const step of [1, 2, 3]) {
    await page.keyboard.press("h");
    await expect(page.locator(".hint-step")).toContainText(`${step}/3`);
    await expectClueInView(player, `${when}, hint ${step}`);
  }
  const reasons = await page.locator(".reason").count();
  for (let reason = 1; reason < reasons; reason++) {
    await page.locator(".hint .tool").last().dispatchEvent("click");
    await expect(page.locator(".reason").nth(reason)).toHaveAttribute("aria-current", "step");
    await expectClueInView(player, `${when}, reason ${reason}`);
  }
}

for (const locale of ["en", "es", "pt"]) {
  test(`in ${locale}, a whole clue is in view at 320×568`, async ({ newPlayer }) => {
    const player = await newPlayer({ ...NARROWEST, locale });
    const { page } = player;
    await page.goto("/tutorial");
    await expect(page.locator(".coach")).toBeVisible();
    for (const [cell, state] of [
      [1, 1],
      [2, 1],
      [4, 0],
      [5, 0],
      [8, 0],
      [7, 0],
      [3, 0],
      [6, 1],
    ] as const) {
      await expectClueInView(player, `the tutorial before ${cell}`);
      if (cell === 8) {
        await player.clickThrough({ cell: 3, state: 0 });
        await expect(page.locator(".tap-notice button")).toBeVisible();
        await expectClueInView(player, "the tutorial's guess");
        await page.locator(".tap-notice button").click();
        await expectClueInView(player, "the tutorial's counter-example");
        await page.locator(".tap-notice button").click();
      }
      await checkWholeHint(player, `the tutorial before ${cell}`);
      await player.clickThrough({ cell, state });
      await expect(player.tile(cell)).toHaveAttribute("data-state");
    }

    await becomeGuest(page);
    const { play } = await command(page, { type: "start", mode: "free", level: 7, size: "8x8" });
    await page.goto(`/play/${play}`);
    await player.settled();
    for (let move = 0; move < 13; move++) {
      await expectClueInView(player, `8×8, move ${move}`);
      if (move % 6 > 0) {
        await player.advance();
        continue;
      }
      await checkWholeHint(player, `8×8, move ${move}`);
      const { cell, state } = player.play.hint!;
      await player.clickThrough({ cell: cell!, state: state! });
      await player.sees({ cell: cell!, state: state! });
    }
    await player.tap(await player.move(false));
    await expect(page.locator(".tap-notice button")).toBeVisible();
    await expectClueInView(player, "8×8, after a mistake");
    await checkWholeHint(player, "8×8, after a mistake");
  });
}

test("the answers and the tools fit 320 px in every theme and language", async ({ newPlayer }) => {
  const player = await newPlayer(NARROWEST);
  const { page } = player;
  await becomeGuest(page);
  for (const theme of (await (await page.request.get("/themes.json")).json()) as string[]) {
    const { play } = await command(page, { type: "start", mode: "free", size: "3x3", theme }, theme);
    await page.goto(`/play/${play}`);
    await page.locator(".tile:not([data-state])").last().click();
    for (const language of ["es", "pt", "en"]) {
      await speak(page, language);
      // By its box, since an intersection's ratio can round to just below 1.
      const { x, y, width, height } = (await page.locator(".answers").boundingBox())!;
      const margins = [x, y, NARROWEST.viewport.width - x - width, NARROWEST.viewport.height - y - height];
      expect(Math.min(...margins), `${theme} in ${language}`).toBeGreaterThanOrEqual(0);
      await page.keyboard.press("w");
      await expect(page.locator(".tools > .tool")).toHaveCount(5);
      expect(await overflowing(page, ".tools span"), `${theme} in ${language}`).toEqual([]);
      await page.keyboard.press("w");
    }
  }
});

test("in a room all six tools fit 320 px, and the menu opens over a chat preview", async ({ newPlayer }) => {
  const [ana, bo] = [await newPlayer(), await newPlayer(NARROWEST)];
  const { page } = bo;
  const link = await host(ana, "Ana");
  await enter(bo, link, "Bo");
  await ana.button("Start the round").click();
  await bo.choose((await bo.move(true)).cell);
  for (const key of ["w", "Enter", "w"]) await page.keyboard.press(key);
  await expect(page.locator(".tools > .tool")).toHaveCount(6);
  for (const language of ["es", "pt", "en"]) {
    await speak(page, language);
    expect(await overflowing(page, ".tools span"), language).toEqual([]);
  }

  await bo.unfoldMasthead();
  // Read as the preview appears, since it fades by itself.
  const rules = await page.getByRole("link", { name: "How to play" }).elementHandle();
  const opacity = page.waitForFunction(
    (link) => document.querySelector(".chat-glimpse") && getComputedStyle(link!).opacity,
    rules,
  );
  await command(ana.page, { type: "room", room: link.slice(-6), do: "say", text: "Hello" });
  expect(await (await opacity).jsonValue()).toBe("1");
});
